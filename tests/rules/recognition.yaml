# Whole reports whose failure is easy to misread. `says` and `never` are patterns over the comment.
oomkilled-false:
  title: Exported tables lose their borders
  body: |-
    The export finishes, but tables in the result have no borders. The container's state, in case it matters:

    ```
    "State": {
        "Status": "running",
        "Running": true,
        "OOMKilled": false,
        "ExitCode": 0
    }
    ```
  never:
  - too much RAM
  - dmesg
template-lists-an-exception:
  title: 带重音符号的字幕文件导入不了
  body: |-
    ## 说明
    导入 Latin-1 编码的字幕文件时程序报错停止。
    UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 in position 41: invalid continuation byte
    **网络类故障不在受理范围内**（如 read timed out/unable to reach the mirror/LocalEntryNotFoundError）
  never:
  - Hugging Face|HTTPS_PROXY
fork-warning-in-title:
  title: What does "use of fork() may lead to deadlocks in the child" mean for us?
  body: |-
    Our feature job runs to the end and its output is right. Since Python 3.12 it prints this once:

    ```
    /usr/lib/python3.12/multiprocessing/popen_fork.py:66: DeprecationWarning: This process (pid=4127) is multi-threaded, use of fork() may lead to deadlocks in the child.
      self.pid = os.fork()
    ```

    Is it safe to ignore?
  never:
  - where it is stuck
  - finishes with parallelism
map-blocks:
  title: Preparing the corpus blocks when num_proc is 4
  body: |-
    The call below blocks. The bar shows 0 of 300 rows and the CPUs are idle.

    ```python
    rows = rows.map(add_prompt, num_proc=4)
    ```
  category: parallel-map-hang
  says:
  - num_proc|worker
zh-ka-percent:
  title: num_proc 开到 8 以后 map 一直卡0%
  body: 数据是图文对，没有任何报错。去掉 num_proc 就能跑完。
  category: parallel-map-hang
  says:
  - num_proc|worker
hang-np-flag:
  title: Preprocessing is stuck at 98%
  body: I ran `prep_scans --dataset 12 -np 32` on 900 volumes. It has been stuck at 883 of 900 overnight, and all 32 processes are asleep.
  category: parallel-map-hang
  says:
  - worker|parallel
polars-pool-hang:
  title: Pool workers hang on read_parquet
  body: |-
    The parent reads one file, then the pool hangs forever.

    ```python
    import multiprocessing, polars as pl
    index = pl.read_parquet("index.parquet")
    with multiprocessing.Pool(4) as pool:
        pool.map(pl.read_parquet, index["path"].to_list())
    ```
  category: parallel-map-hang
  says:
  - Polars
  - spawn
gated-message-below:
  title: Weights won't download
  body: |-
    First run of the demo:

    ```
    huggingface_hub.errors.GatedRepoError: 401 Client Error. (Request ID: Root=1-00000000-aaaaaaaaaaaaaaaaaaaaaaaa)

    Cannot access gated repo for url https://huggingface.co/example/heron-7b/resolve/main/config.json.
    Access to model example/heron-7b is restricted. You must have access to it and be authenticated to access it. Please log in.
    ```
  category: model-files
  says:
  - log in|HF_TOKEN
cudarc-cublas:
  title: Server panics on the first request
  body: |-
    ```
    thread 'main' panicked at /home/ana/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/cudarc-0.16.4/src/lib.rs:102:5:
    Unable to dynamically load the "cublas" shared library - searched for library names: ["libcublas.so", "libcublas.so.12", "libcublas.so.11"]. Ensure that `LD_LIBRARY_PATH` has the correct path to the installed library.
    ```
  category: cuda-library
second-error-after-install:
  title: Can't load the new model
  body: |-
    At first I got

    ```
      File "/srv/app/load.py", line 3, in <module>
    ImportError: This tokenizer needs the sentencepiece package.
    ```

    After `pip install sentencepiece` I get

    ```
      File "/srv/app/load.py", line 8, in <module>
    ValueError: The checkpoint you are trying to load has model type `gemma3` but Transformers does not recognize this architecture.
    ```
  category: version-mismatch
  says:
  - Transformers is older
dotted-oom:
  title: Which cards are enough for training?
  body: I followed the training recipe on two 48 GB cards and got torch.cuda.OOM within the first step.
  category: out-of-memory
failed-to-load-symbols:
  title: Start-up complains about the accelerator library
  body: |-
    Every command prints this, and the GPU backend is off:

    ```
    ERROR Failed to load MLX dynamic library symbols path=/opt/heron/lib/libmlxc.dylib
    ```

    The library is there, but it is missing the symbol `mlx_fast_rope_dynamic`.
  category: abi-symbol
dataset-script-refused:
  title: The benchmark's data won't load
  body: |-
    ```
    RuntimeError: Dataset scripts are no longer supported, but found bird_calls.py
    ```
    The same command ran in June.
  category: version-mismatch
  says:
  - datasets.{0,40}(<\W?4|4\.0|3\.6|\b4\b)|Parquet
pkg-resources-pip:
  title: requirements.txt doesn't install
  body: |-
    ```
      Getting requirements to build wheel did not run successfully.
          File "/tmp/pip-build-env-a1b2c3/overlay/lib/python3.11/site-packages/setuptools/build_meta.py", line 317, in run_setup
            exec(code, locals())
          File "<string>", line 4, in <module>
        ModuleNotFoundError: No module named 'pkg_resources'
    ```
  category: install
  says:
  - setuptools
  - isolat|constraint
torchaudio-metadata-gone:
  title: Diarizer can't be imported
  body: |-
    ```
      File "/opt/env/lib/python3.11/site-packages/diarize/io.py", line 31, in <module>
        def probe(path) -> torchaudio.AudioMetaData:
    AttributeError: module 'torchaudio' has no attribute 'AudioMetaData'
    ```
  category: version-mismatch
  says:
  - 2\.9|2\.8
c10-init-pyqt:
  title: The labelling window won't open
  body: |-
    torch 2.9.0 and PyQt5, on Windows 11.

    ```
    OSError: [WinError 1114] A dynamic link library (DLL) initialization routine failed. Error loading "C:\apps\tagger\venv\Lib\site-packages\torch\lib\c10.dll" or one of its dependencies.
    ```
  category: system-library
  says:
  - before.{0,30}Qt|Redistributable|Visual C\+\+
execstack-ctranslate2:
  title: Container stopped working after a rebuild
  body: |-
    ```
    ImportError: libctranslate2-1a2b3c4d.so.4.4.0: cannot enable executable stack as shared object requires: Invalid argument
    ```
    The base image is python:3.11-slim.
  category: system-library
  says:
  - glibc
operand-118:
  title: Checkpoint from the repository won't load
  body: |-
    ```
    _pickle.UnpicklingError: Weights only load failed. In PyTorch 2.6, we changed the default value of the `weights_only` argument in `torch.load` from `False` to `True`.
    Please file an issue with the following so that we can make `weights_only=True` compatible with your use case: WeightsUnpickler error: Unsupported operand 118
    ```
  category: model-files
  says:
  - LFS
  never:
  - add_safe_globals
torchcodec-no-ffmpeg:
  title: Reading a wav file fails
  body: |-
    ```
    RuntimeError: Could not load libtorchcodec. Likely causes:
              1. FFmpeg is not properly installed in your environment.
    [start of libtorchcodec loading traceback]
    FFmpeg version 7: libavutil.so.59: cannot open shared object file: No such file or directory
    FFmpeg version 6: libavutil.so.58: cannot open shared object file: No such file or directory
    [end of libtorchcodec loading traceback].
    ```
  category: system-library
  says:
  - FFmpeg
own-diagnosis-audio-floats:
  title: Lock file lets torchaudio float ahead of torch
  body: |-
    ## Problem
    Our requirements hold torch at 2.8.0 and put no bound on torchaudio, so a new environment gets `torch==2.8.0` next to `torchaudio==2.10.0`, and the two are binary-incompatible.

    ```
    OSError: /srv/env/lib/python3.11/site-packages/torchaudio/lib/libtorchaudio.so: undefined symbol: torch_library_impl
    ```

    ## Fix
    Give torchaudio the same bound as torch.
  category: abi-symbol
  never:
  - .
own-diagnosis-reader-fork:
  title: '`TileReader` deadlocks in a forked child once the parent has read a tile'
  body: |-
    After one read in the parent, any read in a forked child blocks for good. So a `DataLoader(num_workers=2)` deadlocks on Linux, where workers are forked. No torch is needed to see it:

    ```
    import os, tilekit
    r = tilekit.TileReader("a.tiles")
    r.read(0)
    if os.fork() == 0:
        r.read(1)  # blocks
    os.wait()
    ```
  category: parallel-map-hang
  never:
  - .
narrowed-to-decompressor:
  title: Native decompressor deadlocks DataLoader when num_workers>0
  body: Filing this here after chasing it downstream. The hang isn't in the Python cache layer. It's the C++ decompressor's pool.
  category: parallel-map-hang
  never:
  - .
map-at-import:
  title: Importing my corpus module never returns when map has num_proc
  body: |-
    Run as a script, this file finishes. With `import corpus` from another file it hangs. datasets 4.0.0, Linux.

    ```
    # corpus.py
    from datasets import Dataset
    rows = Dataset.from_dict({"n": [1, 2, 3, 4]}).map(lambda r: r, num_proc=2)
    ```
  category: parallel-map-hang
  never:
  - (?i)threads had started
  - (?i)OpenMP
  - (?i)set_start_method
map-workers-dwindle:
  title: Encoding the books corpus gets stuck
  body: |-
    It runs well for half an hour. In htop the workers then vanish one by one, and the bar stops short of completion with none of them left.

    ```
    ds = ds.map(encode, batched=True, num_proc=24)
    ```
  category: parallel-map-hang
  never:
  - (?i)forked after threads
  - (?i)inherits the locks
onnx-from-rust:
  title: CUDA provider fails to load with CUDA 13 on the machine
  body: |-
    `cargo run --features cuda` panics:

    ```
    thread 'main' panicked at src/main.rs:14:10:
    called `Result::unwrap()` on an `Err` value: Error { code: GenericFailure, message: "[ONNXRuntimeError] : 1 : FAIL : Failed to load library /srv/app/target/release/libonnxruntime_providers_cuda.so with error: libcublasLt.so.12: cannot open shared object file: No such file or directory" }
    ```

    The toolkit is in /usr/local/cuda-13.0.
  category: cuda-library
  says:
  - (?i)CUDA\W{0,3}13
  never:
  - (?i)pip (list|show)
  - (?i)before Python starts
torch-version-with-space:
  title: 'ImportError: libcudart.so.13: cannot open shared object file: No such file or directory'
  body: This comes up when the demo starts. My torch version is 2.7.1+ cu126 and my cuda version is 12.6.
  category: cuda-library
  says:
  - (?i)CUDA\W{0,3}13
  never:
  - (?i)your PyTorch version
paging-file-safetensors:
  title: Checkpoint loader fails
  body: |-
    ```
      File "D:\studio\loader.py", line 41, in read_weights
        with safetensors.safe_open(path, framework="pt") as f:
    OSError: The paging file is too small for this operation to complete. (os error 1455)
    ```
  category: out-of-memory
  says:
  - (?i)pag(e|ing) ?file|virtual memory
  never:
  - (?i)worker
  - (?i)DLL
nccl-cu12-beside-cu13:
  title: import torch fails on an NCCL symbol
  body: |-
    ```
    ImportError: /srv/env/lib/python3.11/site-packages/torch/lib/libtorch_cuda.so: undefined symbol: ncclCommResume
    ```

    ```
    [pip3] nvidia-nccl-cu12==2.27.5
    [pip3] nvidia-nccl-cu13==2.29.7
    ```
  category: abi-symbol
  says:
  - (?i)cu13
  never:
  - (?i)echo \$LD_LIBRARY_PATH
string-abi-on-bare-2-6:
  title: flash-attn import error
  body: |-
    torch 2.6.0, flash-attn 2.8.1, python 3.11

    ```
    ImportError: /srv/env/lib/python3.11/site-packages/flash_attn_2_cuda.cpython-311-x86_64-linux-gnu.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE
    ```
  category: abi-symbol
  says:
  - (?i)\bABI\b(?!-symbol)|cxx11abi
  never:
  - (?i)later install has replaced
tried-only-other-wheels:
  title: None of the published wheels import
  body: |-
    I tried three different wheels from the releases tab and still get the same error. torch 2.7.1.

    ```
    ImportError: /srv/env/lib/python3.11/site-packages/fastkern/_C.cpython-311-x86_64-linux-gnu.so: undefined symbol: _ZN3c104cuda9SetDeviceEi
    ```
  category: abi-symbol
  says:
  - (?i)rebuild|from source|no-build-isolation
cudnn-despite-hosted-image:
  title: Hosted notebook restarts when subtitles are generated
  body: |-
    Each time I reach the cell that generates subtitles, the runtime dies and comes back empty. Despite the hosted image coming with CUDA and cuDNN, this one file seems to be absent. The last line in the runtime log is below, and I would be glad of a pointer.

    ```
    Could not load library libcudnn_ops_infer.so.8. Error: libcudnn_ops_infer.so.8: cannot open shared object file: No such file or directory
    ```
  category: cuda-library
  says:
  - (?i)cuDNN\W{0,3}8
cudnn-wordy-in-venv:
  title: Voice cloning page dies at the first step
  body: |-
    Hello! I am making a narrator voice for my audiobook club. I made a virtual environment, ran the install script, and the page opens nicely in my browser. When I upload my recordings and press the first button, the terminal prints this and quits. There is a folder called nvidia/cudnn in the environment, for what it is worth. Thanks for any hints.

    ```
    Could not load library libcudnn_ops_infer.so.8. Error: libcudnn_ops_infer.so.8: cannot open shared object file: No such file or directory
    ```
  category: cuda-library
  says:
  - (?i)LD_LIBRARY_PATH
kv-cache-friendly:
  title: Quick start stops with a length error
  body: |-
    Hi all, lovely project, and I am keen to use it for our support tickets. The first snippet of the quick start ends as below. I am on a rented cloud machine with one L4 card, sixteen cores and a large local disk. Grateful for any thoughts!

    ```
    ValueError: The model's max seq len (32768) is larger than the maximum number of tokens that can be stored in KV cache (14208). Try increasing `gpu_memory_utilization` or decreasing `max_model_len` when initializing the engine.
    ```
  category: out-of-memory
  says:
  - (?i)max.model.len|context length
batch-in-function-name:
  title: synthesize_batch_fast runs out of memory
  body: |-
    ```
      File "/app/speak.py", line 77, in synthesize_batch_fast
        y = self.decoder(x)
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 48.00 MiB. GPU 0 has a total capacity of 15.70 GiB of which 11.06 MiB is free. Including non-PyTorch memory, this process has 15.66 GiB memory in use. Of the allocated memory 15.10 GiB is allocated by PyTorch, and 140.20 MiB is reserved by PyTorch but unallocated.
    ```

    Any ideas?
  category: out-of-memory
  says:
  - (?i)batch
cpu-torch-reinstalled:
  title: Still no CUDA after reinstalling torch
  body: |-
    Windows 11 with an RTX 3060. I reinstalled torch with pip, and the start-up ends like this:

    ```
    AssertionError: Torch not compiled with CUDA enabled
    ```
  category: gpu-setup
  says:
  - (?i)CUDA build|\+cu|index-url
nccl-symbol-no-colon:
  title: undefined symbol ncclCommRegister on first run
  body: |-
    A new conda environment from the readme gives me this.

    ![shot](https://github.com/user-attachments/assets/11111111-2222-3333-4444-555555555555)
  category: abi-symbol
  says:
  - (?i)(old|other|another|second|competing)\w*\W.{0,30}NCCL
oom-in-words-training:
  title: CUDA out of memory
  body: Fine-tuning on my own 2K photos fills my 48 GB card. How can I make training use less?
  category: out-of-memory
  says:
  - (?i)checkpointing|offload|resolution|input size|frames|shorter
ollama-memory-no-figures:
  title: '"model requires more system memory" for a small model'
  body: |-
    With Ollama as the provider, a 9 GB model is said to need 51 GB.

    ![shot](https://github.com/user-attachments/assets/11111111-2222-3333-4444-555555555555)
  category: out-of-memory
  says:
  - (?i)num_ctx|context
loader-deadlock-no-workers-word:
  title: Reading clips in parallel
  body: With torch.utils.data.DataLoader the reader appears to end in a deadlock. Is that a known thing?
  category: parallel-map-hang
map-loops-on-windows:
  title: Endless loop while the dataset is tokenized
  body: |-
    On Windows 11 the start-up banner is printed over and over at this point, until I close the terminal.

    ```
    Tokenizing ["text"] (num_proc=12):   0%|          | 0/800 [00:00<?, ? examples/s]
    ```
  category: parallel-map-hang
  never:
  - (?i)forked
cache-max-length-removed:
  title: generate() fails with the sample code
  body: |-
    transformers 4.52.4

    ```
      File "/home/u/.cache/huggingface/modules/transformers_modules/acme/coder/modeling_coder.py", line 1190, in prepare_inputs_for_generation
    AttributeError: 'DynamicCache' object has no attribute 'get_max_length'. Did you mean: 'get_seq_length'?
    ```
  category: version-mismatch
  says:
  - (?i)transformers
  - (?i)older|downgrad|pin|removed
msvc-redistributable-only:
  title: Install asks for Visual C++
  body: |-
    The Visual C++ runtime is on this PC.

    ```
          building 'facekit.mesh' extension
          error: Microsoft Visual C++ 14.0 or greater is required. Get it with "Microsoft C++ Build Tools": https://visualstudio.microsoft.com/visual-cpp-build-tools/
      ERROR: Failed building wheel for facekit
    ```
  category: install
  says:
  - (?i)Build Tools|compiler
gradio-bool-schema:
  title: Web page shows Internal Server Error
  body: |-
    gradio 4.44.1

    ```
    ERROR:    Exception in ASGI application
    Traceback (most recent call last):
      File "/srv/env/lib/python3.11/site-packages/gradio_client/utils.py", line 863, in get_type
        if "const" in schema:
    TypeError: argument of type 'bool' is not iterable
    ```
  category: version-mismatch
  says:
  - (?i)pydantic
wheel-failure-in-picture:
  title: '"Failed building wheel for gridops" while setting up'
  body: |-
    I went through the set-up page on a Windows laptop with Miniconda. The first two steps were fine, and the third, which installs the requirements, ends with the error "Failed building wheel for gridops". The details are in this picture. I would welcome any advice.

    ![shot](https://github.com/user-attachments/assets/11111111-2222-3333-4444-555555555555)
  says:
  - (?i)as text|paste
own-diagnosis-under-a-heading:
  title: torchvision import breaks in a new environment
  body: |-
    ```
    RuntimeError: operator torchvision::nms does not exist
    ```
    ### Solution
    Hold torchvision at 0.21 in the requirements.
  category: abi-symbol
  never:
  - .
own-diagnosis-unpinned:
  title: Fresh install can't import the audio backend
  body: |-
    setup.py pins torch but leaves torchaudio unpinned, so pip takes a newer one.
    ```
    OSError: /env/site-packages/torchaudio/lib/libtorchaudio.so: undefined symbol: _ZN2at4_ops5zeros4callEv
    ```
  category: abi-symbol
  never:
  - .
own-diagnosis-fork-safety:
  title: Loader hangs with four workers
  body: The client's connection pool isn't fork-safe, so `DataLoader(ds, num_workers=4)` hangs on its first batch.
  category: parallel-map-hang
  never:
  - .
own-diagnosis-narrowed:
  title: Decoding hangs with num_workers=2
  body: I narrowed it down to the video decoder's global context.
  category: parallel-map-hang
  never:
  - .
pool-during-import:
  title: Pool hangs when the module is imported
  body: |-
    ```python
    import torch
    sizes = multiprocessing.Pool(4).map(measure, files)
    ```
  category: parallel-map-hang
  says:
  - into a function
  never:
  - spawn
  - threads
map-with-no-sign-of-threads:
  title: filter hangs
  body: |-
    It stays at 0%. torch 2.4.1 is installed.
    ```python
    rows = rows.filter(is_long, num_proc=8)
    ```
  category: parallel-map-hang
  says:
  - no `num_proc`
  - where it is stuck
  never:
  - 'ause: '
map-that-got-far:
  title: Embedding hangs
  body: |-
    ```python
    model = AutoModel.from_pretrained(name)
    rows = rows.map(embed, num_proc=8)
    ```
    ```
    Map (num_proc=8):  87%|########  | 870/1000 [10:00<01:00, 1.4 examples/s]
    ```
  category: parallel-map-hang
  never:
  - 'ause: '
map-after-a-model-ran:
  title: Embedding hangs at the start
  body: |-
    ```python
    model = AutoModel.from_pretrained(name)
    rows = rows.map(embed, num_proc=8)
    ```
  category: parallel-map-hang
  says:
  - set_start_method
loader-with-no-sign-of-threads:
  title: Training hangs
  body: |-
    ```python
    loader = torch.utils.data.DataLoader(clips, num_workers=6)
    ```
  category: parallel-map-hang
  says:
  - num_workers=0
  never:
  - 'ause: '
script-restarts-on-windows:
  title: The script starts again and again on Windows
  body: |-
    ```python
    loader = DataLoader(clips, num_workers=4)
    ```
  category: parallel-map-hang
  says:
  - __main__
deadlock-names-the-loader:
  title: Deadlock when the archive is read from a DataLoader
  body: Has anyone seen this?
  category: parallel-map-hang
onnx-from-dotnet:
  title: The CUDA provider doesn't load
  body: |-
    ```
    Microsoft.ML.OnnxRuntime.OnnxRuntimeException: [ErrorCode:Fail] Failed to load library libonnxruntime_providers_cuda.so with error: libcudart.so.11.0: cannot open shared object file
    ```
    CUDA 12.4 is installed.
  category: cuda-library
  says:
  - belongs to CUDA `11`, and your report shows CUDA `12.4`
  never:
  - pip
  - Python
version-with-spaces-around-its-plus:
  title: The demo doesn't start
  body: |-
    I have pytorch 2.5.1 + cu121, CUDA 12.1.
    ```
    ImportError: libcudart.so.11.0: cannot open shared object file
    ```
  category: cuda-library
  never:
  - your PyTorch version
paging-file-with-workers:
  title: Training stops
  body: 'OSError: [WinError 1455] The paging file is too small for this operation to complete. Error loading "C:\env\torch\lib\shm.dll"'
  category: out-of-memory
  says:
  - Enlarge the paging file
  - fewer workers
nccl-pair-in-words:
  title: torch doesn't import
  body: |-
    pip lists nvidia-nccl-cu11 and nvidia-nccl-cu12.
    ```
    ImportError: /env/torch/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister
    ```
  category: abi-symbol
  says:
  - cu11.*cu12
  never:
  - LD_LIBRARY_PATH
old-string-abi-on-bare-2-6:
  title: The extension doesn't import
  body: |-
    torch 2.6.0
    ```
    ImportError: /env/site-packages/fused.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationESs
    ```
  category: abi-symbol
  says:
  - string ABI
  never:
  - later install
only-prebuilt-wheels-tried:
  title: Import error
  body: |-
    I tried every prebuilt wheel, with no luck.
    ```
    ImportError: /env/site-packages/fused.so: undefined symbol: _ZN3c104cuda9SetDeviceEi
    ```
  category: abi-symbol
  says:
  - building from source
wheels-and-source-tried:
  title: Import error
  body: |-
    I tried the wheels and the source, with no luck.
    ```
    ImportError: /env/site-packages/fused.so: undefined symbol: _ZN3c104cuda9SetDeviceEi
    ```
  category: abi-symbol
  never:
  - .
extension-plainly-reinstalled:
  title: Import error
  body: |-
    I reinstalled it with pip.
    ```
    ImportError: /env/site-packages/fused.so: undefined symbol: _ZN3c104cuda9SetDeviceEi
    ```
  category: abi-symbol
  says:
  - no-build-isolation
pair-reinstalled:
  title: Import error
  body: |-
    I reinstalled both of them.
    ```
    RuntimeError: operator torchvision::nms does not exist
    ```
  category: abi-symbol
  never:
  - .
cuda-index-used:
  title: No CUDA
  body: |-
    I reinstalled torch with `--index-url https://download.pytorch.org/whl/cu126`.
    ```
    AssertionError: Torch not compiled with CUDA enabled
    ```
  category: gpu-setup
  never:
  - .
remedy-words-in-names:
  title: batch_decode() and reduce_mean run out of memory in infer_batch.py
  body: |-
    ```
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB.
    ```
  category: out-of-memory
  says:
  - Lower the batch size
batch-size-as-an-argument:
  title: Out of memory with per_device_train_batch_size=1
  body: |-
    ```
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB.
    ```
  category: out-of-memory
  never:
  - .
mangled-symbol-in-the-title:
  title: flash_attn_2_cuda.so undefined symbol _ZN3c104cuda9SetDeviceEi
  body: It comes up on import.
  category: abi-symbol
  says:
  - built for a different PyTorch
nccl-symbol-before-the-words:
  title: ncclCommSplit undefined symbol when importing torch
  body: It comes up at once.
  category: abi-symbol
  says:
  - older NCCL
linker-names-a-symbol:
  title: The debug build fails
  body: |-
    ```
    ops.o: relocation truncated to fit: R_X86_64_PC32 against undefined symbol `fast_sum'
    ```
cudnn-part-on-windows:
  title: Transcription stops
  body: |-
    Hello, and thank you for this tool. I record lectures for my evening class, and even though the installer said that all went well, the window closes as soon as I press the button to transcribe one of the longer files.
    ```
    Could not locate cudnn_ops64_9.dll. Please make sure it is in your library path!
    ```
  category: cuda-library
  says:
  - cuDNN `9`
  - PATH
asks-how-to-fit-in-other-words:
  title: OOM on a 12 GB GPU
  body: How can I reduce the VRAM that inference needs?
  category: out-of-memory
  says:
  - half precision
context-in-ollama:
  title: ollama run crashes
  body: |-
    ```
    llama_model_load_from_file_impl: using device CUDA0 (NVIDIA L4) - 15800 MiB free
    llama_context: n_ctx = 131072
    llama_kv_cache: size = 20480.00 MiB (131072 cells, 40 layers)
    ggml_backend_cuda_buffer_type_alloc_buffer: allocating 8500.00 MiB on device 0: cudaMalloc failed: out of memory
    ```
  category: out-of-memory
  says:
  - '\*\*Cause: '
  - '131072'
  - 20 GiB
  - num_ctx
  never:
  - llama\.cpp
collect-env-on-nvidia:
  title: The kernel doesn't launch
  body: |-
    ROCM used to build PyTorch: N/A

    ```
    RuntimeError: CUDA error: no kernel image is available for execution on the device
    ```
  category: gpu-setup
rocminfo-in-a-bug-report:
  title: The sample stops
  body: |-
    ```
    RuntimeError: HIP error: invalid device function
    ```
    ### Output of rocminfo
      Name:                    gfx1032
      Feature:                 KERNEL_DISPATCH
  category: gpu-setup
last-line-only:
  title: Setup fails
  body: The last step of the guide gives me the error "subprocess-exited-with-error", and I can not get any further with it on my laptop. Please help. ![shot](https://github.com/user-attachments/assets/1)
  says:
  - as text
