# Reports that stock advice would not fit. Each gets its category, and a comment only if it has `says`.
launcher-passes-physical-id:
  title: Launcher hands the physical GPU id to set_device
  body: |-
    With `--cards 4,5` the launcher exports CUDA_VISIBLE_DEVICES=4,5 and afterwards calls `torch.cuda.set_device(4)`. I stepped through `launch/spawn.py`: line 88 takes the id from the option, where the local rank belongs.

    ```
    RuntimeError: CUDA error: invalid device ordinal
    ```
  category: gpu-setup
  never:
  - count device ids
  - nvidia-smi
key-demanded-for-another-provider:
  title: The shell wants an OpenAI key even though my profile uses Mistral
  body: |-
    My profile selects the Mistral backend and nothing goes to OpenAI. The shell builds its default client before it has read the profile, so it stops at start:

    ```
    openai.OpenAIError: The api_key client option must be set either by passing api_key to the client or by setting the OPENAI_API_KEY environment variable
    ```
  category: runtime
  never:
  - Set `OPENAI_API_KEY`
head-resize-flag-already-set:
  title: Resizing the classifier fails despite ignore_mismatched_sizes=True
  body: "I want five labels instead of the checkpoint's three, so the shapes differ on purpose, and I already pass the flag that is meant for that.\n\n```\nnet = AutoModelForImageClassification.from_pretrained(path,\
    \ num_labels=5, ignore_mismatched_sizes=True)\n```\n\n```\nRuntimeError: Error(s) in loading state_dict for Linear:\n\tsize mismatch for bias: copying a param with shape torch.Size([3]) from checkpoint,\
    \ the shape in current model is torch.Size([5]).\n```"
  category: model-files
  never:
  - Build the model with the settings
encoding-patched-locally:
  title: Report export crashes on Polish names
  body: |-
    Exporting a report on Windows 11 ends with:

    ```
    UnicodeEncodeError: 'charmap' codec can't encode character '\u0142' in position 212: character maps to <undefined>
    ```

    I edited my copy of the exporter to write UTF-8, and the export now succeeds.
  category: runtime
  never:
  - PYTHONUTF8
ordinal-since-upgrade:
  title: Training on cards 2 and 3 broke in 3.2.0
  body: |-
    The same command is fine on 3.1.4. After upgrading to 3.2.0, with nothing else changed, it stops at once, and going back to 3.1.4 cures it.

    ```
    trainkit fit --cards 2,3
    ```

    ```
    RuntimeError: CUDA error: invalid device ordinal
    ```
  category: gpu-setup
  never:
  - count device ids
port-since-upgrade:
  title: Server can no longer bind its port in 0.9.0
  body: |-
    0.8.7 works on this machine and 0.9.0 does not, straight after a reboot and on whichever port I choose. It used to work until I upgraded.

    ```
    ERROR:    [Errno 98] error while attempting to bind on address ('0.0.0.0', 7410): address already in use
    ```
  category: runtime
  never:
  - choose another port
oom-with-nothing-held:
  title: Out of memory on the first tensor, with an empty 24 GB card
  body: |-
    The model takes 3 GB and nothing else runs on the card.

    ```
    RuntimeError: CUDA out of memory. Tried to allocate 1.10 GiB (GPU 0; 23.69 GiB total capacity; 0 bytes already allocated; 0 bytes reserved in total by PyTorch)
    ```
  category: out-of-memory
  never:
  - lower the batch size
  - smaller model
  - doesn't fit|don't fit
  - too large for this GPU
tf-leak-in-title:
  title: Memory leak in the attention layer
  body: |-
    GPU use grows by some 40 MB on every step with a fixed input shape, and stays flat when I swap that one layer for a Dense. About step 300 it ends with:

    ```
    tensorflow.python.framework.errors_impl.ResourceExhaustedError: OOM when allocating tensor with shape[8,128,512] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc
    ```
  category: out-of-memory
  never:
  - lower the batch size
  - smaller model
  - doesn't fit|don't fit
load-failure-is-hidden:
  title: The prompt appears although loading has failed
  body: |-
    I picked a model that is too big for my card on purpose. The chat prompt still opens, as though all were well, and the real reason is printed only with `--verbose`:

    ```
    ggml_backend_cuda_buffer_type_alloc_buffer: allocating 30100.00 MiB on device 0: cudaMalloc failed: out of memory
    ```

    I expect the program to print that and exit.
  category: out-of-memory
  never:
  - shorter context
  - smaller quantisation
example-of-a-good-error:
  title: Clustering dies without a word when RAM runs short
  body: |-
    I know that my data is too big. What I'd like is an exception that I can catch, and not a silent exit. For comparison, this is how NumPy behaves in such a case:

    ```
    numpy.core._exceptions._ArrayMemoryError: Unable to allocate 2.91 TiB for an array with shape (800000, 500000) and data type float64
    ```
  category: out-of-memory
  never:
  - One allocation asked for
  - smaller pieces
device-field-says-cpu:
  title: Start-up fails with a hosted model
  body: |-
    ### Device

    CPU

    ### What happened

    All my models are reached through an API, yet the server stops at start.

    ```
    Traceback (most recent call last):
      File "/home/user/env/lib/python3.11/site-packages/torch/__init__.py", line 290, in _load_global_deps
        ctypes.CDLL(global_deps_lib_path, mode=ctypes.RTLD_GLOBAL)
    OSError: libcudart.so.12: cannot open shared object file: No such file or directory
    ```
  category: cuda-library
  says:
  - CPU
  never:
  - nvcc --version
  - install the CUDA version
no-gpu-said-in-chinese:
  title: 纯 CPU 服务器上加载模型失败
  body: |-
    这台机器没有显卡，只想用 CPU 推理，应该改哪个设置？

    ```
    RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver from http://www.nvidia.com/Download/index.aspx
    ```
  category: gpu-setup
  says:
  - CPU
  never:
  - output of `nvidia-smi`
compat-library-in-container:
  title: No GPU inside the container
  body: |-
    `docker run --gpus all` starts, and nvidia-smi works on the host and inside, with driver 470.199.02. TensorFlow lists no GPU:

    ```
    E external/local_xla/xla/stream_executor/cuda/cuda_driver.cc:152] failed call to cuInit: CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE: forward compatibility was attempted on non supported HW
    E external/local_xla/xla/stream_executor/cuda/cuda_diagnostics.cc:262] kernel version 470.199.2 does not match DSO version 545.23.8 -- cannot find working devices in this configuration
    ```
  category: gpu-setup
  never:
  - Reboot the host
second-fit-same-port:
  title: A second fit in one script gives Address already in use under DDP
  body: |-
    My cross-validation makes a new trainer for each fold. Fold one finishes and fold two never starts. No other program runs here.

    ```
    Traceback (most recent call last):
      File "folds.py", line 31, in <module>
        trainer.fit(net)
      File "/home/user/env/lib/python3.11/site-packages/torch/distributed/rendezvous.py", line 172, in _env_rendezvous_handler
        store = TCPStore(master_addr, master_port, world_size, start_daemon)
    RuntimeError: Address already in use
    ```
  category: runtime
  never:
  - already listening
  - running as a service
hub-vision-nms:
  title: Can't fetch a ResNet through the hub
  body: |-
    Clean venv, torch==2.6.0 and torchvision==0.21.0. My whole script:

    ```python
    import torch
    net = torch.hub.load("pytorch/vision", "resnet34", weights="DEFAULT")
    ```

    ```
    RuntimeError: operator torchvision::nms does not exist
    ```
  category: abi-symbol
  says:
  - \bhub\b
  - import torchvision|torchvision\.models
  never:
  - doesn't belong to this torch
  - Uninstall both
fragmented-windows-paths:
  title: Upscaling dies on the third picture
  body: |-
    ```
      File "C:\tools\upres\venv\Lib\site-packages\torch\nn\modules\conv.py", line 549, in _conv_forward
        return F.conv2d(
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 512.00 MiB. GPU 0 has a total capacity of 8.00 GiB of which 0 bytes is free. Of the allocated memory 4.70 GiB is allocated by PyTorch, and 2.31 GiB is reserved by PyTorch but unallocated. If reserved but unallocated memory is large try setting PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True to avoid fragmentation.
    ```
  category: out-of-memory
  says:
  - fragment
  never:
  - Set `PYTORCH_(CUDA_)?ALLOC_CONF=expandable_segments
whisper-vulkan-oom:
  title: Transcription fails as soon as I pick the large model
  body: |-
    The dictation app closes when it loads the speech model.

    ```
    whisper_init_from_file_with_params_no_state: loading model from 'models/ggml-large-v3.bin'
    ggml_vulkan: Device memory allocation of size 3094360064 failed.
    ggml_vulkan: vk::Device::allocateMemory: ErrorOutOfDeviceMemory
    ```
  category: out-of-memory
  says:
  - memory|fit
  never:
  - '`-ngl`|`-ub`'
  - shorter context|fewer layers
ggml-old-libraries:
  title: llama-cli won't start since I unpacked the new build
  body: |-
    ```
    $ ./llama-cli -m tiny.gguf
    ./llama-cli: symbol lookup error: /usr/local/lib/libllama.so: undefined symbol: ggml_set_rows
    ```
  category: abi-symbol
  says:
  - another|other|older|old |stale|leftover|copy|Homebrew
xpu-native-api-oom:
  title: Model doesn't load on an Arc A750
  body: |-
    ```python
    net = Speaker.load("base").to("xpu")
    ```
    ```
    RuntimeError: Native API failed. Native API returns: 39 (UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY)
    ```
  category: out-of-memory
  says:
  - memory
  - smaller|lower|precision|float16
  never:
  - nvidia-smi
