# The exam that a model must pass before its answers are used. Each entry becomes one request, which is laid
# out, shortened and checked as a real one is. Every issue here is invented.
#
# A question has these keys:
#   kind     the `Option` that words it, as MODULE:NAME under bot.sources
#   text     what the bot would post, for a question about one section
#   choices  each answer with its meaning, for a question that picks one of several
#   numbered true if the choices are titles, which the model picks by number
#   post     the earlier issue that it is about
#   fill     values for the {fields} in the option's wording
#   answer   the right answer; where that is a refusal, any other refusal is right too
#   because  the words of the request that decide it; a test checks that they survive the shortening
#
# A line of a body with {step} stands for a long log, so that each request is of full size.

- title: Fine-tuning crashes at the end of the first epoch
  body: |
    This is my first time with larkspur. I am fine-tuning the 7B model on support tickets. Training itself runs, but the moment that the first epoch ends and validation starts, it dies. It has never got past that point. I already turned `train_batch_size` down from 8 to 1, which changed nothing.

    My loop, shortened:

    ```python
    run = larkspur.Run.from_config("tickets.yaml")
    for epoch in range(3):
        run.train_one_epoch()
        run.model.eval()
        losses = []
        for batch in run.validation_batches():
            losses.append(run.model(**batch).loss)
        print(sum(losses) / len(losses))
    ```

    ```
    step {step} loss {loss} grad_norm {norm} lr 1.9e-05 tokens/s 3{step}
    larkspur 2.4.1 | epoch 0 finished | starting validation on 4,000 examples
    Traceback (most recent call last):
      File "/home/mira/tickets/tune.py", line 19, in <module>
        losses.append(run.model(**batch).loss)
      File "/home/mira/.venv/lib/python3.12/site-packages/larkspur/layers/attention.py", line 88, in forward
        scores = query @ key.transpose(-2, -1)
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 6.25 GiB. GPU 0 has a total capacity of 47.43 GiB of which 1.12 GiB is free.
    ```

    This is tickets.yaml:

    ```yaml
    train_batch_size: 1
    validation_batch_size: 64
    precision: bf16
    loader_workers: 0
    ```

    The card is one RTX A6000 in my own desktop. I watched nvidia-smi the whole time, and my script was the only process on it. What am I doing wrong?
  questions:
    - kind: signatures:CAUSE_OPTION
      text: |
        **The training batch doesn't fit on the GPU.** Lower `train_batch_size`, and accumulate gradients to make up for it.
      answer: no
      because: I already turned `train_batch_size` down from 8 to 1
    - kind: signatures:CAUSE_OPTION
      text: |
        **Validation is keeping gradients.** `model.eval()` doesn't stop that. Put the validation loop inside `with torch.no_grad():`.
      answer: yes
      because: "for batch in run.validation_batches():"
    - kind: signatures:CAUSE_OPTION
      text: |
        **Another process is holding the GPU's memory.** Find it with `nvidia-smi`, and stop it.
      answer: no
      because: my script was the only process on it
    - kind: signatures:CAUSE_OPTION
      text: |
        **Validation has a batch size of its own.** If memory runs out only when validation starts, lower `validation_batch_size`.
      answer: yes
      because: "validation_batch_size: 64"
    - kind: details:REQUEST_OPTION
      text: "your larkspur version: `python -m pip show larkspur`"
      answer: no
      because: larkspur 2.4.1
    - kind: details:REQUEST_OPTION
      text: "your GPU's model: `nvidia-smi -L`"
      answer: no
      because: one RTX A6000
    - kind: details:CIRCUMSTANCE_OPTION
      fill: {applies_to: A run on several GPUs that runs out of memory}
      text: "how your cards are connected: `nvidia-smi topo -m`"
      answer: no
      because: The card is one
    - kind: answers:STANDING_OPTION
      numbered: true
      choices:
        A reporter who runs out of memory with the 7B model on a card of 12 GB or less: "Answer: Use the 1B model"
        A reporter who asks for a new model to be supported: "Answer: We take pull requests"
        A reporter whose fine-tuning crashes on Windows: "Answer: Use WSL"
      answer: none
      because: a total capacity of 47.43 GiB
    - kind: answers:FAQ_OPTION
      numbered: true
      choices:
        How do I fine-tune on my own data?: Put one example on each line of a file
        Why is my validation loss NaN?: With fp16, long examples can overflow
        Why does the GPU fill up only when I evaluate?: Training can fit while evaluation doesn't, since
        The loader's workers are killed: In a container, shared memory is small
      answer: Why does the GPU fill up only when I evaluate?
      because: the first epoch ends and validation starts
    - kind: issue_form:ITEM_OPTION
      choices:
        what happened: What you did, and what went wrong
        logs: The whole error message, as text
        hardware: Your GPU, and how much memory it has
        configuration: The settings of your run
      answer: none
      because: This is tickets.yaml
    - kind: history:LINK_OPTION
      fill: {days: 12}
      post:
        title: Out of memory when loading the 7B model
        body: |
          `Run.from_config` fails before a single step has run, while it is still moving the weights to my 8 GB laptop card.

          ```
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 172.00 MiB. GPU 0 has a total capacity of 7.78 GiB of which 41.00 MiB is free.
          ```

          Is there a quantised checkpoint that would fit?
      answer: related
      because: before a single step has run
    - kind: history:LINK_OPTION
      fill: {days: 40}
      post:
        title: GPU fills up once I start scoring the held-out split
        body: |
          With the 7B model, a whole epoch of fine-tuning goes through. Then my own loop over `run.validation_batches()` starts, and after a few batches the card runs out of memory. A smaller training batch makes no difference. This is larkspur 2.4.0.
      answer: same
      because: after a few batches the card runs out of memory
    - kind: history:LINK_OPTION
      fill: {days: 5}
      post:
        title: Fine-tuning crashes at the end of the first epoch
        body: |
          I am fine-tuning the 7B model, and it dies when the first epoch ends.

          ```
          larkspur 2.4.1 | epoch 0 finished | writing checkpoint
          PermissionError: [Errno 13] Permission denied: '/mnt/shared/checkpoints/epoch-0'
          ```
      answer: different
      because: Permission denied
    - kind: history:LINK_OPTION
      fill: {days: 21}
      post:
        title: 训练正常，验证时显存不足
        body: |
          微调 7B 模型，第一个 epoch 训练正常，一开始验证就报错。训练的 batch size 已经改成 1 了。

          ```
          larkspur 2.4.1 | epoch 0 finished | starting validation on 900 examples
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 3.10 GiB.
          ```
      answer: same
      because: starting validation on 900 examples
    - kind: classes:CLASS_OPTION
      choices:
        abi-symbol: a library fails to load because a symbol is missing; not a link error during a build
        cuda-library: a named NVIDIA library can't be opened at run time, and that is the problem
        parallel-map-hang: parallel data processing hangs (loader workers, a map, a pool); not slowness, nor a hang in distributed training
      answer: none
      because: CUDA out of memory. Tried to allocate 6.25 GiB
    - kind: areas:AREA_OPTION
      choices:
        "area: docs": The manual and the tutorials
        "area: export": Converting models to ONNX and GGUF
        "area: install": Wheels, builds and dependencies
        "area: multi-gpu": Training on several cards or machines
        "area: serving": The HTTP inference server
      answer: none
      because: in my own desktop
    - kind: history.comments:COMMENT_OPTION
      numbered: true
      choices:
        "in #7, first": Lowering train_batch_size to 1 solved it for me.
        "in #7, second": Calling gc.collect() after each epoch fixed it.
        "in #7, third": "I take back what I said about gc.collect(): it ran out of memory again."
      answer: none
      because: I take back what I said

- title: Stuck at 61%
  body: |
    On Ubuntu 24.04, preparing my corpus never finishes. I pass a cleaning function that I wrote myself to `Corpus.map` with `workers=16`. It calls a few helpers from our company's own package. The bar gets to about 61% and then just sits there. I left it overnight, and all sixteen workers stayed at 0% CPU. I have only ever run it this way.

    ```
    W cuda_probe.cc:41] Could not load dynamic library 'libnvinfer.so.10'; TensorRT export is off
    corpus: reading 412 shards from /data/forum (local NVMe, 1.4 TB free)
    shard {step} rows 8{step} kept {loss} seconds {norm} queue 16/16
    Map (workers=16): 61% 251/412 [14:07<09:03, 3.38s/shard]
    ```

    At first I thought that it had run out of memory, but no: the machine has 256 GB, and 200 of them stay free. After reading a blog post I also switched the start method to spawn, and it stops just the same.

    When I finally press Ctrl-C, every worker prints a long traceback of where it was waiting. I didn't paste those, but I still have them. I have no idea what to try next.
  questions:
    - kind: classes:CLASS_OPTION
      choices:
        abi-symbol: a library fails to load because a symbol is missing; not a link error during a build
        cuda-library: a named NVIDIA library can't be opened at run time, and that is the problem
        out-of-memory: a run failed because GPU, host or shared memory ran out; not just high use
        parallel-map-hang: parallel data processing hangs (loader workers, a map, a pool); not slowness, nor a hang in distributed training
      answer: parallel-map-hang
      because: all sixteen workers stayed at 0% CPU
    - kind: signatures:CAUSE_OPTION
      text: |
        **Forked workers can inherit a lock that is held, and wait for it for ever.** Start them with `multiprocessing.set_start_method("spawn")`.
      answer: no
      because: I also switched the start method to spawn
    - kind: signatures:CAUSE_OPTION
      text: |
        **A parallel map that stops with idle workers hides its real error.** Run it once with `workers=1`, which shows the row and the line where your function fails or blocks.
      answer: yes
      because: I have only ever run it this way
    - kind: details:REQUEST_OPTION
      text: the function that you pass to `map`, or a short script that shows the problem
      answer: yes
      because: a cleaning function that I wrote myself
    - kind: details:REQUEST_OPTION
      text: your operating system
      answer: no
      because: On Ubuntu 24.04
    - kind: details:REQUEST_OPTION
      text: the traceback that shows where it is stuck
      answer: yes
      because: I didn't paste those
    - kind: details:REQUEST_OPTION
      text: "how much memory the machine has: `free -h`"
      answer: no
      because: the machine has 256 GB
    - kind: details:CIRCUMSTANCE_OPTION
      fill: {applies_to: A map with several workers that stops without an error}
      text: "your limits on processes and open files: `ulimit -a`"
      answer: yes
      because: just sits there
    - kind: answers:STANDING_OPTION
      numbered: true
      choices:
        A reporter whose map stalls on a corpus that is on a network drive: "Answer: Copy it to a local disk"
        A reporter whose map stalls while it runs a function of their own: "Answer: Set `row_timeout` to find the row"
        A reporter who can't export to TensorRT: "Answer: Install the `tensorrt` extra"
      answer: A reporter whose map stalls while it runs a function of their own
      because: local NVMe
    - kind: answers:FAQ_OPTION
      numbered: true
      choices:
        How do I switch on TensorRT export?: It needs libnvinfer, which you can install
        Why does Corpus.map run out of memory?: Each worker holds a whole shard
        How do I hide the progress bar?: Pass `quiet=True`
      answer: none
      because: 200 of them stay free
    - kind: issue_form:ITEM_OPTION
      choices:
        what happened: What you did, and what went wrong
        expected behaviour: What you thought would happen
        code to reproduce: A script that we can run, with any function of your own
        platform: Your operating system
      answer: code to reproduce
      because: a few helpers from our company's own package
    - kind: history:LINK_OPTION
      fill: {days: 33}
      post:
        title: Corpus.map freezes partway with several workers
        body: |
          I map my own text filter over a few hundred shards with `workers=8`, on Linux. Somewhere past the middle the progress stops for good, with no error, and top shows every worker asleep.
      answer: same
      because: top shows every worker asleep
    - kind: history:LINK_OPTION
      fill: {days: 9}
      post:
        title: Stuck at 61% while downloading
        body: |
          `larkspur pull forum-corpus` gets to about 61% and then just sits there. I am on Ubuntu 24.04, behind our company's proxy, which closes connections after ten minutes. Can the download be resumed?
      answer: different
      because: Can the download be resumed?
    - kind: history:LINK_OPTION
      fill: {days: 70}
      post:
        title: Corpus.map with workers=16 is no faster than with 4
        body: |
          My cleaning function runs over 400 shards with `Corpus.map`. It always finishes, and the output is right, but sixteen workers take as long as four do. All of them are at 100% CPU. Is the pickling the bottleneck?
      answer: related
      because: It always finishes
    - kind: history:LINK_OPTION
      fill: {days: 18}
      post:
        title: Preprocessing never ends
        body: |
          Since I added my own deduplication step, this has not got to the end once. Nothing is printed, and the child processes use no CPU.

          ```python
          corpus = Corpus.open("/srv/wiki").map(drop_repeats, workers=12)
          ```

          ```
          Map (workers=12): 78% 702/900 [31:40<08:56, 2.71s/shard]
          ```
      answer: same
      because: the child processes use no CPU
    - kind: areas:AREA_OPTION
      choices:
        "area: cuda": GPU kernels, drivers and NVIDIA's libraries
        "area: data": Reading, cleaning and transforming corpora
        "area: docs": The manual and the tutorials
        "area: export": Converting models to ONNX and TensorRT
        "area: training": Optimisers, schedules and checkpoints
      answer: "area: data"
      because: preparing my corpus never finishes
    - kind: history.comments:COMMENT_OPTION
      numbered: true
      choices:
        "in #9, first": Does it help to switch the start method to spawn?
        "in #9, by a maintainer": A worker that dies on one row stalls the map. Pass `on_error="raise"` to see that row.
        "in #9, third": Thanks, that showed the bug in my own function at once.
      answer: "in #9, by a maintainer"
      because: Pass `on_error="raise"`
