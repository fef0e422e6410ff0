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
