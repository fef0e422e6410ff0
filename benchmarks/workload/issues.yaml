# A grammar of issues. $name is one of that name's choices, and $3 a number of three digits. $name*8 is about
# eight lines of them, and $name+4 about four on one line. A `;` ends a name.

# The kinds of issue

form_title: [$op $misbehaves $where, $op fails $where, Crash in $op $where]
form:
  - |
    ### What kind of issue is this?

    Bug

    ### Checks

    - [x] I searched the open and closed issues for this problem.
    - [ ] I tried the nightly build, and the problem is still there.

    ### Heron version

    $version

    ### Operating system

    $system

    ### Python version

    3.$minor

    ### CUDA and GPU

    $gpu_or_nothing

    ### What happened, and what did you expect?

    $sentence+6

    ### Steps to reproduce

    ```python
    $program
    ```

    ### Output

    $output
  - |
    <!-- Please fill in every line below. Questions about usage belong in the forum, and may be closed here. -->

    **Your setup**
    - Did you change the example scripts: $answer
    - Operating system and release: $system
    - Installed with pip, conda or from source: $installer
    - $package version: $version
    - Python version: 3.$minor
    - Compiler, if you built it yourself:
    - CUDA release and graphics card: $gpu_or_nothing

    **What goes wrong**
    $sentence+6

    **What should happen**
    $sentence+2

    **The smallest program that shows it**
    Keep it short enough for someone else to run without your data.
    $code_or_nothing

    **Logs**
    Paste text rather than a picture, and attach anything very long as a file.
    $output

crash_title: [$python_error, Error when calling $op $where, Training stops after $3 steps, Can't load my $thing]
crash:
  - "$sentence+3\n\n```\n$traceback\n```\n\n$setup"
  - "$sentence+2\n\n```python\n$program\n```\n\n$sentence\n\n```\n$log_line*16\n$traceback\n```\n\n$thanks"
  - "$sentence+3\n\n$log_line*12\n$traceback\n\n$setup $thanks"
  - "$sentence+4 All I get is `$python_error`.\n\n$setup"

build_title: [Build fails on $system, Can't compile $word;_$word.cc, Installing from source stops with an error]
build:
  - "$sentence+2 $setup\n\n```\n$build_line*30\n$build_error\n```\n\n$thanks"
  - "$sentence+3\n\n<details><summary>The whole log</summary>\n\n$build_line*45\n$build_error\n\n</details>"

wrong_result_title: [$op $misbehaves $where, $op is slower since $version, My $thing gives different results $where]
wrong_result:
  - "$sentence+5\n\n```python\n$program\n```\n\n$sentence+3\n\n$setup"
  - "$sentence+4\n\n```\n$log_line*22\n```\n\n$sentence+2 $thanks"
  - "$sentence+6\n\n$program\n\n$sentence+2\n\n![screenshot](https://example.com/$8.png)"

question_title: ["How do I use $op $where?", "Is there a way to export a $thing?", "Question about $op"]
question:
  - "$context+3 $asking $thanks"
  - "$context+6\n\n$context+3 $asking"
  - "$context+3\n\n```python\n$program\n```\n\n$asking $thanks"

proposal_title: ["Feature request: $op $where", Add support for a $word $thing, "[RFC] A simpler $op"]
proposal:
  - "$context+3\n\n$wish+3"
  - "**Motivation**\n$context+6\n\n**Proposal**\n$wish+3\n\n**Alternatives**\n$context+2"

note_title: [Typo in the page on $op, Broken link in the $thing tutorial, $op $misbehaves]
note: [$sentence, $context+2, See the title., "同样的问题，$op 在 $system 上无法运行。"]

# Their parts

output:
  - _No response_
  - _No response_
  - $sentence
  - "```shell\n$traceback\n```"
  - "```shell\n$log_line*8\n$traceback\n```"
  - "```shell\n$log_line*24\n```"
  - "$log_line*16\n$python_error"
code_or_nothing: ["", $program, "```\n$program\n```"]
gpu_or_nothing: [_No response_, none, "CUDA $cuda, $gpu"]
setup: ["I use $package $version with Python 3.$minor on $system.", "$system, $gpu, CUDA $cuda.", ""]
thanks: [Thanks in advance!, Thanks!, Cheers., "Many thanks 🙂", Best regards, I appreciate your time., "", Any pointer would help., "Thank you for the library", ""]

sentence:
  - $context
  - $context
  - Since moving to $package $version, `$op` $misbehaves $where.
  - The same script was fine last month, and I haven't touched the $thing since then.
  - It happens in about one run out of $1, usually somewhere after step $4.
  - I reinstalled everything in a clean environment, but the outcome is the same.
  - I expected the $word of the $thing to stay as it was, as the guide says.
  - With a batch size of $2 it works, and with anything larger it fails.
  - A colleague with a $gpu can't reproduce it, so it may depend on the machine.
  - Taking out the call to `$op` makes the problem go away.
  - This looks a little like issue $5, although the workaround given there changes nothing for me.
context:
  - I am training a $thing on roughly $2 thousand samples of varying length.
  - Our pipeline reads the records from disk, applies `$op`, and feeds the result to a $thing.
  - The guide at https://example.com/guide/$word describes this only for a single device.
  - At the moment we keep a private copy of `$op`, which is awkward to maintain.
  - We serve the $thing $where, where the time for each request matters a great deal.
  - Each $word has its own $word, so the shapes are not known until the data arrives.
  - I read through the source of `$op`, but couldn't tell where the $word is set.
asking:
  - What is the recommended way to do this?
  - Is `$op` meant to be used $where, or should I write my own?
  - How can I get at the $word of each layer afterwards?
wish:
  - It would be useful if `$op` accepted a $word argument.
  - I propose a new option that leaves today's behaviour as the default.
  - Anyone who trains a $thing $where would benefit.
  - I am willing to send a pull request if the design sounds right.

program: ["import numpy as np\nimport $package\n\n$code_line*16"]
code_line:
  - $word = $op($word, $word=$2)
  - $word;_$word = np.random.rand($2, $3).astype("float32")
  - "for step, $word in enumerate($word;_loader):\n    $word = model($word, training=True)"
  - "def make_$word($word, $word=None):\n    return $op($word)"
  - print($word.shape, $word.dtype)
  - "# the $word has to match the $word here"
  - loader = DataLoader($word, batch_size=$2, num_workers=$1)

traceback:
  - "Traceback (most recent call last):\n$frame*7\n$python_error"
  - "Traceback (most recent call last):\n$frame*9\n$python_error"
  - "Traceback (most recent call last):\n$frame*4\n$known_error"
  - "Traceback (most recent call last):\n$frame*3\nKeyError: '$word'\n\nDuring handling of the above exception,
    another exception occurred:\n\nTraceback (most recent call last):\n$frame*3\n$python_error"
frame:
  - "  File \"$site/$package/$word/$word;_ops.py\", line $3, in _$word\n    return self.$word($word, **kwargs)"
  - "  File \"$site/heron/$word.py\", line $4, in __call__\n    $word = $op($word)"
  - "  File \"/home/user/$word/train.py\", line $2, in main\n    model.fit($word, epochs=$2)"
python_error:
  - "ValueError: expected a $word of shape ($2, $3), but got ($2, $2)"
  - "TypeError: $word() got an unexpected keyword argument '$word'"
  - "AttributeError: module 'heron.$word' has no attribute '$word'"
  - "ModuleNotFoundError: No module named 'heron_$word'"
  - "RuntimeError: the $word was used before its $word was built"
  - "IndexError: index $3 is out of bounds for axis 0 with size $2"
known_error:
  - "ImportError: $site/heron/_$word.so: undefined symbol: _ZN10tensorflow8OpKernel11TraceStringEv"
  - "ImportError: libcublas.so.$minor: cannot open shared object file: No such file or directory"
  - "RuntimeError: CUDA out of memory. Tried to allocate $3.00 MiB (GPU 0; 15.70 GiB total capacity)"
  - "RuntimeError: CUDA error: no kernel image is available for execution on the device"
  - "ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.$2' not found (required by $site/heron/_$word.so)"
log_line:
  - "2025-03-1$1 10:2$1:0$1.$6: I heron/core/$word/$word;_runner.cc:$3] Placed $word;_$2 on device 0 with $4 MB"
  - "2025-03-1$1 10:3$1:1$1.$6: W heron/core/$word/$word.cc:$3] Skipping the $word pass, as the $word is unknown"
  - "Epoch $1, step $4: loss=0.$4 accuracy=0.$3 ($3 ms a step)"
  - " $2%|#####     | $3/$4 [00:1$1<01:2$1, $2.$1 it/s]"
  - "$site/$package/$word.py:$3: UserWarning: `$word` is deprecated, and will be removed in $version"
  - "[INFO] restored $word/$word;_$1/kernel from /data/runs/$8/checkpoint-$4"
  - "#$1  0x00007f$8 in heron::$word::Run(heron::Context*) () from $site/heron/libheron.so"
build_line:
  - "[$3/$4] Building CXX object src/$word/CMakeFiles/$word.dir/$word;_$word.cc.o"
  - "src/$word/$word.h:$3:$2: warning: unused variable '$word' [-Wunused-variable]"
  - "In file included from src/$word/$word;_$word.cc:$2:"
  - "/usr/bin/c++ -O2 -fPIC -std=c++17 -Ithird_party/$word -Ibuild/$word/include -DHERON_$4 -c src/$word/$word.cc"
  - "-- Looking for $word;_$word - found"
  - "Requirement already satisfied: $word>=$version in $site"
build_error:
  - "src/$word/$word.cc:$3:$2: error: '$word' was not declared in this scope\nmake: *** [all] Error 2"
  - "src/$word.h:$2:$2: fatal error: $word/$word.h: No such file or directory\ncompilation terminated."
  - "$word.cc:(.text+0x$3): undefined reference to `heron::$word()'\ncollect2: error: ld returned 1 exit status"

# Words

op: [heron.$word;_$word, heron.nn.$word, tf.$word.$word, torch.$word;_$word]
misbehaves: [returns NaN, gives the wrong shape, ignores its $word, leaks memory, is very slow, raises an error, hangs]
where: [on the GPU, with mixed precision, in a container, on two machines, after export, with an empty $word, on a phone]
thing: [classifier, language model, detector, recurrent network, tokenizer, data set, recommender, speech model]
package: [tensorflow, tensorflow, torch, heron]
version: [1.$1.0, 2.$1.1, 2.1$1.0]
minor: ["9", "10", "11", "12"]
cuda: ["11.2", "11.8", "12.1", "12.4"]
gpu: [RTX 3060, RTX 4090, A100, T4]
system: [Ubuntu 22.04, Debian 12, Windows 11, macOS 14, Rocky Linux 9]
installer: [pip, pip, conda, source]
answer: ["yes", "no"]
site: [/opt/venv/lib/python3.11/site-packages, /home/user/.local/lib/python3.10/site-packages]
word: [
  anchor, axis, batch, bias, bucket, buffer, cache, channel, cursor, decoder, dropout, encoder, filter, gather,
  gradient, graph, head, image, index, kernel, label, layer, logits, mask, metric, norm, offset, padding, pool,
  queue, reader, reduce, sample, scale, scatter, schedule, segment, shard, slice, state, stride, summary, table,
  tile, vector, weights, window, writer,
]
