# How programs word their errors, prefix their lines and print their versions. A repository's reading.yaml adds to this.
# Each entry holds one wording, and `lint` runs its example through the reader. Letter case counts, except in banners.

# These stop a program, and are the cause wherever they stand in a chain of exceptions.
root-causes:
  # Loaders
  - {pattern: '/(?i:undefined symbol|未定义的符号)(: *\S|:$)/', example: './libfast.so: undefined symbol: fast_sum'}
  - pattern: '/not defined in file \S+ with link/'
    example: 'libfast.so: symbol fast_sum version V2 not defined in file libsum.so with link time reference'
  - {pattern: '/[Ee]rror relocating /', example: 'Error relocating /lib/libfast.so: fast_sum: symbol not found'}
  - {pattern: 'cannot open shared object', example: 'libfast.so.2: cannot open shared object file'}
  - pattern: '/\.so[.\d]*: (无法打开共享|Ne peut ouvrir le fichier|Kann die Shared-Object|no se puede abrir el|невозможно открыть)/'
    example: 'libfast.so.2: 无法打开共享对象文件'
  - pattern: '/\.dll (nicht gefunden|est introuvable)/'
    example: 'Der Code kann nicht fortgesetzt werden, da fast.dll nicht gefunden wurde.'
  - {pattern: '/(GLIBC|GLIBCXX|CXXABI|GOMP|GCC)_[\d.]+\W? not found/', example: "/lib/libc.so.6: version `GLIBC_2.34' not found"}
  - {pattern: '/[Ss]ymbol not found(:| in flat)/', example: 'dyld: Symbol not found: _fast_sum'}
  - {pattern: '/[Ll]ibrary not loaded:/', example: 'dyld[412]: Library not loaded: @rpath/libfast.dylib'}
  - {pattern: '/(?i:DLL load failed)/', example: 'DLL load failed while importing fast'}
  - pattern: '/procedure entry point/'
    example: 'The procedure entry point fast_sum could not be located in the dynamic link library fast.dll'
  - {pattern: '/无法定位程序输入点/', example: '无法定位程序输入点 fast_sum 于动态链接库 fast.dll 上'}
  - pattern: '/(?i:\.dll\W? (was not found|is missing))/'
    example: "The program can't start because fast.dll is missing from your computer."
  - {pattern: '/找不到 ?[\w.-]+\.dll/', example: '由于找不到 fast.dll，无法继续执行代码'}
  - {pattern: '/[Ll]ibrary \S+\.(so|dll)\S* is not found/', example: 'Library libfast.so.12 is not found or cannot be loaded'}
  - pattern: '/[Cc]ould not (load library|locate) \S+\.(so|dll)/'
    example: 'Could not locate fast64_9.dll. Please make sure it is in your library path!'
  - {pattern: '/Could not find (module )?''[^'']+\.dll''/', example: "Could not find 'fast64_10.dll'."}
  - {pattern: 'Unable to load any of {', example: 'Unable to load any of {libfast.so.9.1, libfast.so}'}
  - pattern: '/LoadLibrary failed with error \d/'
    example: 'LoadLibrary failed with error 126 "" when trying to load "fast.dll"'
  - pattern: '/dynamic library \(\S+\) that Paddle depends on/'
    example: 'The third-party dynamic library (libfast.so) that Paddle depends on is not configured correctly.'
  - {pattern: 'cannot enable executable stack', example: 'libfast.so: cannot enable executable stack as shared object requires'}
  - {pattern: 'Unable to dynamically load the', example: 'Unable to dynamically load the "fast" shared library'}
  - {pattern: '/operator \w+::\w+ does not exist/', example: 'operator fastops::sum does not exist'}
  # Allocators
  - {pattern: '/(?i:(cuda|hip|xpu|npu|backend) out of memory)/', example: 'CUDA out of memory. Tried to allocate 2.00 GiB'}
  - {pattern: 'OOM when allocating', example: 'OOM when allocating tensor with shape[8,8]'}
  - {pattern: 'Allocation on device', example: 'Allocation on device 0 would exceed allowed memory.'}
  - {pattern: 'Out of memory error on GPU', example: 'Out of memory error on GPU 0. Cannot allocate 1.0GB memory'}
  - {pattern: '/(?i:(failed|error(=\d+)? ?): out of memory)/', example: 'cudaMalloc failed: out of memory'}
  - {pattern: '/(?i:out of memory (allocating|while trying))/', example: 'cc1plus: out of memory allocating 65536 bytes'}
  - {pattern: '/ErrorOutOf\w*Memory/', example: 'vk::Device::allocateMemory: ErrorOutOfDeviceMemory'}
  - {pattern: '/can''t allocate (memory|\d)/', example: "DefaultCPUAllocator: can't allocate memory"}

# These stop a program. An exception with a name needs no entry.
fatal:
  # Failed checks, and runtimes that give up
  - {pattern: 'Check failed:', example: 'Check failed: rank < 4 (5 vs. 4)'}
  - {pattern: '/Assertion (.{1,300} )?failed/', example: "ops.cc:12: sum: Assertion `n > 0' failed."}
  - {pattern: '/what\(\): *\S/', example: 'what():  vector::_M_range_check'}
  - {pattern: '/^panic:/', example: 'panic: assignment to entry in nil map'}
  - {pattern: 'panicked at', example: "thread 'main' panicked at src/lib.rs:4:9"}
  - pattern: '/terminat\w+ (with|due to) uncaught exception/'
    example: 'libc++abi: terminating due to uncaught exception of type std::length_error'
  - {pattern: '/^Unhandled exception at/', example: 'Unhandled exception at 0x00007FFA in viewer.exe'}
  - {pattern: 'OMP: Error', example: 'OMP: Error #15: Initializing libomp.dylib'}
  - {pattern: 'LLVM ERROR:', example: 'LLVM ERROR: Cannot select an instruction'}
  - {pattern: 'double free or corruption', example: 'double free or corruption (fasttop)'}
  - pattern: '/\b(free|malloc|realloc|munmap_chunk)\(\): (invalid|corrupt|double|memory corr)/'
    example: 'free(): invalid pointer'
  - {pattern: '/ERROR: \w+Sanitizer: /', example: '==812==ERROR: AddressSanitizer: heap-use-after-free'}
  - {pattern: 'another thread when fork() was called', example: 'objc[812]: +[NSValue initialize] may have been in progress in another thread when fork() was called.'}
  - {pattern: 'stack smashing detected', example: '*** stack smashing detected ***: terminated'}
  - {pattern: '/malloc: \*\*\* error for object/', example: 'malloc: *** error for object 0x10: pointer being freed was not allocated'}
  - {pattern: '/^corrupted (size vs|double-linked)/', example: 'corrupted size vs. prev_size'}
  - {pattern: '/failed assertion [`''"]/', example: "Kernel.mm:80: failed assertion `rows > 0'"}
  - {pattern: '/\bguarantee\(false/', example: 'loader.cpp:12: guarantee(false && "no code object")'}
  - {pattern: '/^fatal (runtime )?error: [a-z]/', example: 'fatal error: concurrent map writes'}
  - {pattern: '/^([a-z]\w*\.)+error: \S/', example: 'cv2.error: OpenCV(4.9.0) the image is empty'}
  - {pattern: 'FATAL ERROR:', example: 'FATAL ERROR: Reached heap limit'}
  - {pattern: '/Fatal Python error: (?!Aborted|Segm|Bus|Ill)/', example: 'Fatal Python error: init_fs_encoding: no codec'}
  - pattern: '/(?i:watchdog\b.{0,60}\b(time.?out|timed out))(?! ?[=:] ?\d+\W*(,|$))/'
    example: 'Watchdog caught collective operation timeout'
  # GPUs
  - pattern: '/\b(CUDA|HIP|ROCm|cuBLAS|SYCL) error( \d+ at \S+)?: /'
    example: 'CUDA error 700 at ops.cu:12: an illegal memory access was encountered'
  - {pattern: '/(?i:cuda runtime error) \(\d+\)/', example: 'cuda runtime error (30) : unknown error'}
  - {pattern: 'Memory access fault by', example: 'Memory access fault by GPU node-2 on address 0x7f00.'}
  - {pattern: 'Memory critical error by', example: 'Memory critical error by agent node-1 on address 0x7f00.'}
  - {pattern: '/\brocBLAS error( from [\w ]+)?: /', example: 'rocBLAS error: Could not initialize Tensile host'}
  - {pattern: '/\b(CUDA|CUDNN|CUBLAS) failure \d+: /', example: 'CUDA failure 700: an illegal memory access was encountered'}
  - {pattern: 'HW Exception by', example: 'HW Exception by GPU node-1 reason :GPU Hang'}
  - {pattern: 'HSA_STATUS_ERROR', example: 'Queue aborting with error : HSA_STATUS_ERROR_INVALID_ISA'}
  # TensorFlow
  - {pattern: '/^\(\d\) [A-Z][\w ]+: /', example: '(0) Invalid argument: indices[3] is out of range'}
  - pattern: "/(not|n't|to) (load|open|dlopen) (dynamic|CUDA|some GPU) librar/"
    example: "Unable to load dynamic library 'fast.so'"
  - {pattern: 'Some of the operators in the model are not', example: 'Some of the operators in the model are not supported by the runtime.'}
  - {pattern: '/^(Cuda|ROCm|Python|Auto-) ?Configuration Error: /', example: 'Cuda Configuration Error: Cannot find fast.h'}
  # ggml, ONNX Runtime and ComfyUI
  - {pattern: 'GGML_ASSERT', example: 'GGML_ASSERT(a->ne[0] == b->ne[0]) failed'}
  - {pattern: '/\bggml[\w-]*\.\w+:\d+: (?! *(warning|note))/', example: 'ggml-cpu.c:88: unsupported op'}
  - {pattern: 'error loading model:', example: 'llama_model_load: error loading model: missing tensor'}
  - {pattern: 'Non-zero status code returned while running', example: 'Non-zero status code returned while running Add node.'}
  # Compilers and linkers
  - pattern: '/[\d)] ?: (fatal |internal compiler )?error( \w+)? ?: /'
    example: "src/ops.cc:12:9: error: 'Tensor' was not declared in this scope"
  - {pattern: '/\berror (C|LNK)\d{4}/', example: 'ops.obj : error LNK2019: unresolved external symbol fast_sum'}
  - pattern: '/\b(g?cc|[cg]\+\+|clang|cc1\w*|ld|lld|lld-link)(-\d+|\+\+|\.exe)?: (fatal |internal \w+ )?error:/'
    example: "gcc-12: error: unrecognized option '-mfast'"
  - {pattern: '/(nvcc|ptxas|nvlink) (fatal|error)/', example: "nvcc fatal   : Unknown option '-Wall'"}
  - pattern: '/[Uu]ndefined (reference to|symbols for) \S/'
    example: "ops.cc:(.text+0x1c): undefined reference to `fast_sum(int)'"
  - {pattern: '/ld: (cannot find|library not found|symbol\(s\))/', example: '/usr/bin/ld: cannot find -lfast'}
  - {pattern: 'relocation truncated', example: 'ops.cc:(.text+0x1c): relocation truncated to fit'}
  - {pattern: 'multiple definition of', example: "ops.o: multiple definition of `fast_sum'"}
  - {pattern: '/^error\[E\d{4}\]: /', example: 'error[E0432]: unresolved import `fast`'}
  - {pattern: '/^\S*[Mm]akefile\S*:\d+: \*\*\* .*Stop\./', example: 'Makefile:9: *** the toolkit is missing.  Stop.'}
  - {pattern: 'undeclared inclusion(s) in rule', example: "undeclared inclusion(s) in rule '//ops:sum'"}
  - {pattern: 'No rule to make target', example: "No rule to make target 'ops.o'"}
  # CMake, apt and pip
  - {pattern: '/^CMake Error/', example: 'CMake Error at CMakeLists.txt:9 (find_package)'}
  - {pattern: '/^E: [A-Z]/', example: 'E: Unable to locate package fast-dev'}
  - {pattern: 'Could not find a version that', example: 'Could not find a version that satisfies the requirement fastops==9'}
  - {pattern: '/^ERROR: Cannot install .* conflicting dep/', example: 'ERROR: Cannot install a and b because these package versions have conflicting dependencies.'}
  - {pattern: '/^dpkg: error processing archive/', example: 'dpkg: error processing archive fast.deb (--unpack):'}
  - {pattern: 'Error response from daemon: ', example: 'docker: Error response from daemon: no such image'}
  - {pattern: 'not a supported wheel', example: 'fastops-1.0-cp27-none-any.whl is not a supported wheel on this platform.'}
  - {pattern: 'requires a different Python', example: "Package 'fastops' requires a different Python"}

# Common exceptions' messages, which people paste without the name. The wordings of signatures count in the same way.
messages:
  - {pattern: '/([''"`’]|\bobject|\bmodule) has no attribute [''"`‘]?\w/', example: "'Encoder' object has no attribute 'pool'"}
  - {pattern: '/\b[Nn]o module named [''"`‘]?\w/', example: "No module named 'fastops'"}
  - {pattern: '/\b[Cc]annot import name [''"`‘]?\w/', example: "cannot import name 'rotary' from 'fastops'"}
  - {pattern: '/\bname [''‘]\w+[''’] is not defined/', example: "name 'rows' is not defined"}
  - pattern: '/\b[Gg]ot (an unexpected keyword|multiple values for) argument/'
    example: "fit() got an unexpected keyword argument 'steps'"
  - pattern: '/\bmissing \d+ required (positional|keyword-only) argument/'
    example: 'fit() missing 1 required positional argument'
  - pattern: "/['’] object (is not (callable|iterable|subscriptable)|does not support item)/"
    example: "'NoneType' object is not iterable"
  - {pattern: '/\b(list|tuple|string) index out of range/', example: 'list index out of range'}
  - {pattern: '/\b(too many|not enough) values to unpack/', example: 'too many values to unpack (expected 2)'}
  - {pattern: '/\bunsupported operand type\(s\)/', example: 'unsupported operand type(s) for +'}
  - {pattern: '/\bExpected all tensors to be on the same device/', example: 'Expected all tensors to be on the same device'}
  - {pattern: '/\b(?<!against )[Uu]ndefined symbol [''"`]?(_Z\w|_*[a-zA-Z0-9]+_\w|[a-z]+[A-Z])/', example: 'undefined symbol fast_sum'}
  - {pattern: '/\b(_Z\w+|[a-z]+[A-Z]\w+) (is an )?undefined symbol\b/', example: 'fastSum undefined symbol'}
  - {pattern: 'No operator found for', example: 'No operator found for `fast_sum` with these inputs'}
  - {pattern: '/\[(WinError|Errno) -?\d+\] \w/', example: '[Errno 13] Permission denied'}
  - pattern: '/(?i:\b(cannot|can''t|could ?n[o'']t|unable to) (find|load|open|locate) \W?(lib[\w-]+\.so|\w+\.dll))/'
    example: 'Unable to find libfast.so.2'
  - {pattern: '/\b(lib[\w-]+\.so[.\d]*|\w+\.dll)\W? (is |was )?(not found|missing)/', example: 'libfast.so.2 not found'}
  - {pattern: '/\bhipError(InvalidDeviceFunction|NoBinaryForGpu)\b/', example: 'The launch returned hipErrorInvalidDeviceFunction'}
  - {pattern: '/^ERROR: (Skipping \S+ )?(error loading|no such) package/', example: "ERROR: no such package '@tools//'"}
  - {pattern: '/^ERROR: \S+:\d+:\d+: \w/', example: "ERROR: /src/BUILD:4:1: no such package 'tools'"}
  - {pattern: '/(?<!raise )(?<![\w.])[\w.]*[a-z]Error\([''"]\w/', example: "Trial 3 ended with ValueError('the grid is empty')"}

# These say how the process died, and not why.
signals:
  - {pattern: '/[Ss]egmentation [Ff]ault/', example: 'Segmentation fault (core dumped)'}
  - {pattern: '/[Ii]llegal (hardware )?instruction/', example: 'Illegal instruction (core dumped)'}
  - {pattern: 'Bus error', example: 'Bus error (core dumped)'}
  - {pattern: 'Floating point exception', example: 'Floating point exception (core dumped)'}
  - {pattern: '/\bSIG(SEGV|ILL|BUS|FPE|KILL)\b/', example: 'Thread 1 received signal SIGSEGV'}
  - {pattern: '/Fatal signal \d/', example: 'Fatal signal 6 in tid 4410'}
  - {pattern: 'terminate called', example: 'terminate called without an active exception'}
  - {pattern: '/^Exception (code: )?0x[cC]0000/', example: 'Exception 0xc0000005 0x0 0x10'}
  - {pattern: 'Windows fatal exception', example: 'Windows fatal exception: access violation'}
  - {pattern: '/(^|\d +|\] *|zsh: )[Kk]illed(: 9| {2}| python|[*`]*$)/', example: 'run.sh: line 4:  812 Killed  python fit.py'}
  - {pattern: '/^已杀死$/', example: '已杀死'}
  - {pattern: '/signal: killed/', example: 'the runner has terminated: signal: killed'}
  - {pattern: '/OOMKilled(?!\W{0,5}(is )?(?i:false|no|0)\b)/', example: 'Reason: OOMKilled'}
  - {pattern: '/oom[-_]kill(?!\w*[-_]disable|\w*\W{1,5}(?i:false|no|0)\b)/', example: 'Detected 1 oom-kill event in step 7'}
  - {pattern: '/Killed process \d/', example: 'Killed process 812 (python)'}
  - pattern: '/(?i:(exit|return) ?(code|status))\W{1,3}(-9|137|139|-11|-107\d{7})\b/'
    example: 'fit.py exits with return code = -9'

# These call themselves errors, in no known form.
vague:
  - pattern: '/(?i:(^|[:\]] |[\[：])(fatal|(fatal )?error|err|critical|exception)\b( \w+)? ?[:\]] ?\S)/'
    example: 'error: the index is locked'
  - {pattern: '/(?i:^error (\w+ing|in|at|from|while|when)\b)/', example: 'Error reading the manifest'}
  - {pattern: '/(?i:\berr(or)?("?: ?|=)"\w)/', example: 'msg="cannot start" error="no usable device"'}
  - {pattern: '/^([\w.-]+ ){1,2}(?i:error): +\S/', example: 'Driver error: the queue is gone'}
  - pattern: '/^(?!.*cuInit).*\b((CUDA|HIPRTC|NVRTC|UR_RESULT)_ERROR_|CU(DNN|BLAS|SOLVER|SPARSE)_STATUS_(?!SUCCESS)|(hip|cuda)Error(?!NotReady))[A-Z]/'
    example: 'could not make a handle: CUDNN_STATUS_INTERNAL_ERROR'
  - {pattern: '/(?i:^(unable|failed) to \w)/', example: 'Unable to open the camera'}
  - pattern: '/: (command not found|[Nn]o such file or directory|Permission denied)$/'
    example: 'bash: fastc: command not found'
  - {pattern: '/^\w+: (failed to|can''t open) /', example: 'alloc_buffer: failed to allocate a buffer of size 4096'}
  - {pattern: '/^\S*sh: .*: not found$/', example: '/bin/sh: 1: fastc: not found'}
  - {pattern: '/(?i:\bfailed( with [\w ]+)?: \S)/', example: 'upload failed: the bucket is gone'}

# Something failed, perhaps without stopping anything.
complaints:
  - pattern: '/(?i:\b(fail(ed|s|ure)|cannot|can''t|could not|couldn''t|unable to|no such|denied|out of memory)\b)/'
    example: 'the index could not be opened'
  - {pattern: '/(?i:\b(invalid|unknown|unsupported) \w)/', example: 'unknown option --fast'}
  - {pattern: '/(?i:\bnot (found|valid|initialized|(\w+ )?supported|implemented)\b)/', example: 'ninja: command not found'}
  - {pattern: '/(?i:\berror\b)/', example: 'the server sent an error'}
  - {pattern: '/^(Aborted( \(core dumped\))?$|zsh: abort )/', example: 'Aborted (core dumped)'}
  - {pattern: 'signal SIGABRT', example: 'Job 1 terminated by signal SIGABRT'}
  - {pattern: '/错误/', example: '读取配置时发生错误'}
  - {pattern: '/失败/', example: '模型加载失败'}

# These only carry another error, or announce that one happened.
wrappers:
  # Launchers and workers
  - {pattern: 'ChildFailedError', example: 'torch.distributed.elastic.multiprocessing.errors.ChildFailedError:'}
  - {pattern: 'ProcessRaisedException', example: 'torch.multiprocessing.spawn.ProcessRaisedException:'}
  - pattern: '/Process \d+ terminated with the following/'
    example: 'Exception: -- Process 0 terminated with the following error:'
  - {pattern: 'RemoteTraceback', example: 'multiprocessing.pool.RemoteTraceback:'}
  - {pattern: 'CalledProcessError', example: "subprocess.CalledProcessError: Command 'make' returned non-zero exit status 2."}
  - {pattern: '/ExceptionGroup\b/', example: 'ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)'}
  - {pattern: '/^(ray\.exceptions\.)?RayTaskError/', example: 'ray.exceptions.RayTaskError: ray::fit()'}
  - pattern: '/The actor died because of an error raised/'
    example: 'ray.exceptions.ActorDiedError: The actor died because of an error raised in its creation task'
  - {pattern: 'The actor died unexpectedly', example: 'ray.exceptions.RayActorError: The actor died unexpectedly before finishing this task.'}
  - {pattern: 'Got fatal signal from worker', example: 'FATAL ERROR: Got fatal signal from worker processes, shutting down.'}
  - {pattern: '/IOError: 14: /', example: 'IOError: 14: Socket closed'}
  - pattern: '/TuneError: \W*Trials did not complete/'
    example: "ray.tune.error.TuneError: ('Trials did not complete', [fit_0])"
  - pattern: '/Caught \w+ in (DataLoader worker|replica|pin memory)/'
    example: 'KeyError: Caught KeyError in DataLoader worker process 0.'
  - {pattern: 'Attempted to use a closed Session', example: 'RuntimeError: Attempted to use a closed Session.'}
  - pattern: '/DataLoader worker \(pid\(s\) [^)]*\) exited unexpectedly/'
    example: 'RuntimeError: DataLoader worker (pid(s) 812) exited unexpectedly'
  - {pattern: '/All the \d+ fits failed/', example: 'ValueError: All the 5 fits failed.'}
  - {pattern: '/Engine\w*(Dead|Generate)Error/', example: 'vllm.v1.engine.exceptions.EngineDeadError: see above'}
  - {pattern: '/Engine (core initialization|process) failed/', example: 'RuntimeError: Engine core initialization failed.'}
  - {pattern: '/Background loop (has errored|is stopped)/', example: 'RuntimeError: Background loop has errored already.'}
  - {pattern: 'Task finished unexpectedly', example: 'RuntimeError: Task finished unexpectedly.'}
  - {pattern: '/WorkerProc (initialization )?failed/', example: 'Exception: WorkerProc initialization failed'}
  - {pattern: '/EngineCore (failed|encountered)/', example: 'EngineCore failed to start.'}
  - {pattern: 'Error executing method', example: 'Error executing method load_model.'}
  - {pattern: '/^\w+ hit an exception/', example: "Scheduler hit an exception: see the worker's error"}
  - {pattern: '/^BrokenPipeError/', example: 'BrokenPipeError: [Errno 32] Broken pipe'}
  - {pattern: '/^EOFError$/', example: 'EOFError'}
  - {pattern: '/^[\w.]*CancelledError/', example: 'asyncio.exceptions.CancelledError'}
  - {pattern: '/^[\w.]*RetryError/', example: 'tenacity.RetryError: RetryError[<Future>]'}
  - {pattern: '/SystemError: .* returned a result with an (error|exception) set/', example: 'SystemError: <built-in function fit> returned a result with an error set'}
  - {pattern: '/^SystemExit/', example: 'SystemExit: 1'}
  - {pattern: '/^[\w.]*Py4JJavaError/', example: 'py4j.protocol.Py4JJavaError: An error occurred while calling o12.fit.'}
  - {pattern: 'InvocationTargetException', example: 'java.lang.reflect.InvocationTargetException'}
  - {pattern: '/\bExecutionException:/', example: 'java.util.concurrent.ExecutionException: see the cause'}
  - pattern: 'BadExitStatusException'
    example: 'com.google.devtools.build.lib.shell.BadExitStatusException: Process exited with status 1'
  - pattern: '/ZMQError: (Operation not supported|Context was terminated)/'
    example: 'zmq.error.ZMQError: Context was terminated'
  - {pattern: '/Exception in ASGI application/', example: 'ERROR: Exception in ASGI application'}
  - {pattern: 'exception was never retrieved', example: 'ERROR: Task exception was never retrieved'}
  - {pattern: '/^future: <\w+ finished/', example: "future: <Task finished exception=KeyError('label')>"}
  - {pattern: '/Command .{1,1500} returned non-zero exit status \d+\.?$/', example: "RuntimeError: Command 'make' returned non-zero exit status 2."}
  - {pattern: '/\bProcessException: /', example: 'com.android.ide.common.process.ProcessException: ninja: Entering directory'}
  # Imports and frameworks
  - pattern: '/Failed to (import transformers|import diffusers|load the native TensorFlow|import the TensorFlow)/'
    example: 'RuntimeError: Failed to import transformers.trainer'
  - {pattern: '/\w: +Traceback \(most/', example: 'ImportError: Traceback (most recent call last):'}
  - {pattern: '/(Error|Exception): +(in (user|converted) code:|\d+ root error)/', example: 'ValueError: in user code:'}
  - {pattern: '/Graph execution error:?$/', example: 'InvalidArgumentError: Graph execution error:'}
  - {pattern: '/^Detected at node /', example: "Detected at node 'error/sum' defined at (most recent call last):"}
  - pattern: '/Error: Exception encountered when calling/'
    example: 'ValueError: Exception encountered when calling layer "pool".'
  - {pattern: 'We are continually in the process of adding', example: 'Exception: We are continually in the process of adding support'}
  - {pattern: '/CompilationError: at \d+:\d+:$/', example: 'triton.compiler.errors.CompilationError: at 12:4:'}
  - pattern: '/ValueError: Failed to (create llama_context|load model from file)/'
    example: 'ValueError: Failed to load model from file: tiny.gguf'
  - {pattern: '/[Ss]ee console for info/', example: 'ConverterError: See console for info.'}
  - pattern: 'An error occurred while generating the dataset'
    example: 'DatasetGenerationError: An error occurred while generating the dataset'
  - pattern: '/ModuleNotFoundError: Could not import module/'
    example: "ModuleNotFoundError: Could not import module 'Trainer'."
  - pattern: '/BackendCompilerFailed: backend=\S+ raised:$/'
    example: "torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised:"
  - {pattern: '/^Error occurred when executing \S+:$/', example: 'Error occurred when executing KSampler:'}
  - {pattern: '/^Error: Prompt execution failed$/', example: 'Error: Prompt execution failed'}
  - {pattern: '/^Failed to validate prompt for output/', example: 'Failed to validate prompt for output 9:'}
  # Builds
  - {pattern: '/ld returned \d+ exit status/', example: 'collect2: error: ld returned 1 exit status'}
  - {pattern: 'linker command failed', example: 'clang: error: linker command failed with exit code 1'}
  - {pattern: 'error LNK1120', example: 'ops.dll : fatal error LNK1120: 2 unresolved externals'}
  - {pattern: 'Cython.Compiler.Errors.CompileError', example: 'Cython.Compiler.Errors.CompileError: fast/sum.pyx'}
  - {pattern: 'too many errors emitted', example: 'fatal error: too many errors emitted, stopping now'}
  - {pattern: '/error MSB\d+/', example: 'Build.targets(9,5): error MSB6006: "cmd.exe" exited with code 1.'}
  - {pattern: '/^g?make(\[\d+\])?: \*\*\* (?!No rule)/', example: 'make[2]: *** [all] Error 1'}
  - {pattern: '/^ninja: (build stopped|error: .*subcommand)/', example: 'ninja: build stopped: subcommand failed.'}
  - {pattern: '/^FAILED:/', example: 'FAILED: ops.o'}
  - {pattern: 'recipe for target', example: "Makefile:9: recipe for target 'all' failed"}
  - {pattern: '/(?i:error: command .* failed)/', example: "error: command 'gcc' failed with exit status 1"}
  - {pattern: 'Command errored out', example: 'ERROR: Command errored out with exit status 1'}
  - {pattern: '/error: [a-z]+(-[a-z]+){2,}$/', example: 'error: subprocess-exited-with-error'}
  - {pattern: '/[Ff]ailed (building (wheel|editable)|to build)/', example: 'ERROR: Failed building wheel for fastops'}
  - {pattern: 'Could not build wheels', example: 'ERROR: Could not build wheels for fastops'}
  - {pattern: '/Error (compiling objects|building extension)/', example: 'RuntimeError: Error compiling objects for extension'}
  - pattern: '/^ERROR: .*failed:? \((Exit|Segm|Abort|Kill)/'
    example: 'ERROR: /src/BUILD:4:1: Compiling ops.cc failed: (Exit 1)'
  - {pattern: '/^ERROR: .*(Analysis of target|build aborted)/', example: "ERROR: Analysis of target '//:ops' failed"}
  - {pattern: 'Build did NOT complete', example: 'ERROR: Build did NOT complete successfully'}
  - {pattern: '/^ERROR: \S+:\d+:\d+:$/', example: 'ERROR: /src/BUILD:4:1:'}
  - {pattern: '/^(ERROR: )?Target \S+ failed to build/', example: 'Target //:ops failed to build'}
  - pattern: 'An error occurred during the fetch of'
    example: "ERROR: An error occurred during the fetch of repository 'tools':"
  - {pattern: '/^ERROR: \S+ fetching \w+ rule /', example: 'ERROR: /src/WORKSPACE:7:2: fetching find_tools rule //external:tools'}
  - {pattern: '/^ERROR: .*(was not created|not all outputs)/', example: "ERROR: /src/BUILD:4:1: output 'ops.o' was not created"}
  - {pattern: 'Configuring incomplete', example: 'Configuring incomplete, errors occurred!'}
  - {pattern: '/^E: Sub-process/', example: 'E: Sub-process /usr/bin/dpkg returned an error code (1)'}
  - {pattern: '/^dpkg-deb: error: .*Broken pipe/', example: 'dpkg-deb: error: paste subprocess was killed by signal (Broken pipe)'}
  - {pattern: 'failed to solve:', example: 'ERROR: failed to solve: exit code: 1'}
  - {pattern: 'did not complete successfully', example: 'ERROR: process "/bin/sh -c make" did not complete successfully'}
  - {pattern: 'Process completed with exit code', example: 'Error: Process completed with exit code 1.'}
  # Runtimes
  - {pattern: '/^Aborted\b/', example: 'Aborted (core dumped)'}
  - {pattern: 'Fatal Python error: Aborted', example: 'Fatal Python error: Aborted'}
  - {pattern: '/^terminate called after/', example: "terminate called after throwing an instance of 'std::length_error'"}
  - {pattern: 'Check failure stack trace', example: '*** Check failure stack trace: ***'}
  - {pattern: '/^\S+\.cu:\d+: \w+ error$/', example: 'ggml-cuda.cu:70: CUDA error'}
  - {pattern: '/error: (failed|unable) to (load model|create context)/', example: 'main: error: unable to load model'}
  - {pattern: '/^\w+: failed to load model/', example: 'llama_load_model_from_file: failed to load model'}
  - pattern: '/runner process (has terminated|no longer running): (exit status )?-?\d+\W*$/'
    example: 'Error: llama runner process has terminated: exit status 2'

# Healthy machines print these, some of them at the level of errors. One is the error only if the title quotes it.
noise:
  - {pattern: '/Unable to register cu\w+ factory/', example: 'Unable to register cuFFT factory'}
  - {pattern: 'TF-TRT Warning', example: 'TF-TRT Warning: Could not find TensorRT'}
  - pattern: "/(Could not|Couldn't|Cannot) (load dynamic|open dynamic|dlopen|open CUDA) library/"
    example: "Could not load dynamic library 'libcudart.so.11.0'"
  - {pattern: 'Cannot dlopen some GPU libraries', example: 'Cannot dlopen some GPU libraries.'}
  - {pattern: 'Could not find cuda drivers', example: 'Could not find cuda drivers on your machine, GPU will not be used.'}
  - {pattern: '/^Cause: /', example: "Cause: module 'parser' has no attribute 'Constant'"}
  - {pattern: 'Ignore above cudart dlerror', example: 'Ignore above cudart dlerror if you do not have a GPU'}
  - pattern: 'computation placer already registered'
    example: 'E computation_placer.cc:177] computation placer already registered.'
  - pattern: 'successful NUMA node read'
    example: 'E gpu_executor.cc:90] successful NUMA node read from SysFS had negative value'
  - {pattern: 'could not open file to read NUMA', example: 'could not open file to read NUMA node'}
  - pattern: 'kernel driver does not appear to be running'
    example: 'E diagnostics.cc:15] kernel driver does not appear to be running on this host'
  - pattern: "pip's dependency resolver does not currently"
    example: "ERROR: pip's dependency resolver does not currently take into account all the packages"
  - {pattern: '/ not built correctly[.:] /', example: 'fastops not built correctly. Some ops cannot be used.'}
  - {pattern: '/^FFmpeg version \d+: (libav|Could not load this)/', example: 'FFmpeg version 6: libavutil.so.58: cannot open shared object file'}
  - {pattern: '_render_traceback_', example: "AttributeError: 'KeyError' object has no attribute '_render_traceback_'"}
  - {pattern: 'Not installed from pre-built package', example: 'Hashtag not found. Not installed from pre-built package.'}
  - {pattern: 'cannot set terminal process group', example: 'bash: cannot set terminal process group (-1)'}
  - {pattern: '/^-- Could NOT find /', example: '-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)'}
  - {pattern: 'ZE_LOADER_DEBUG_TRACE', example: 'ZE_LOADER_DEBUG_TRACE:Load Library of libze_fast.so.1 failed'}
  - {pattern: 'module verification failed: signature', example: 'fast: module verification failed: signature and/or required key missing'}
  - {pattern: 'tf_env_collect.sh: line', example: 'tf_env_collect.sh: line 9: bazel: command not found'}
  - {pattern: '/^\d+\s+\S+\.[chS]: No such file or directory/', example: '30 ../sysdeps/wait4.c: No such file or directory.'}
  - pattern: '/^(?!.*(Error|Exception|error)\b).*[,.;] (?i:falling back|(will )?retry(ing)? (with|in)|disabling|skipping|loading from source|using \S+ instead)\b/'
    example: 'the fast kernel is not supported, falling back to the slow one'
  - {pattern: '/^-- .*(not found|[Ff]ailed)$/', example: '-- Looking for fast_sum - not found'}
  - pattern: '/^\W*(If you|To enable|For debugging|Compile with|CUDA kernel errors might)/'
    example: 'If you see an error below, rebuild the index.'

# These have an error's words, and only report a setting, a count or a measurement.
statuses:
  - pattern: '/^(?i:(?!err(or)?( code)? ?:|exception ?:|fatal))[\w ()/-]{3,60}(: +| {2,})(?i:no|yes|none|n.a|true|false|(en|dis)abled|unknown|0)$/'
    example: 'Error Correction support:      No'
  - {pattern: '/^"?[\w.-]{1,60}"? ?[:=] ?(false|False|null|""),?$/', example: '"error": null,'}
  - pattern: '/^[^|]{0,100}\d%\|[^|]*\|[^\[\]]{0,40}\[[^\]]*(\]|\].*%\|.*)$/'
    example: 'Retrying failed rows: 100%|####| 4/4 [00:02<00:00,  1.9it/s]'
  - {pattern: '/^\d+\/\d+ \[[=>.]{10,}\]( - (\w+: )?\d\S*( \d\S*)?)*($| \[)/', example: '4/10 [====>.......] - ETA: 3s - error: 0.21'}
  - {pattern: '/^Vulnerability [\w ]+:/', example: 'Vulnerability Mmio stale data: Unknown: No mitigations'}
  - {pattern: '/Could not collect$/', example: '[conda] Could not collect'}
  - {pattern: '/^- [\w ]{3,40}: not (found|installed)$/', example: '- Accelerate config: not found'}
  - {pattern: '/^- Build settings: /', example: '- Build settings: CXX_FLAGS= -Wno-error=deprecated'}
  - {pattern: '/^(?i:flags|features)\s*: +\w+( \w+){9}/', example: 'Flags: fpu vme de pse tsc msr pae mce cx8 apic invalid sep'}
  - pattern: '/^(?!(?i:error))[^:]*\b(?i:error)\b[\w ]{0,10}[:=] *\d*\.\d+%?($|[ ,])/'
    example: 'epoch 3 validation error: 0.12'
  - pattern: '/^(?!.*\b[1-9]\d{0,5} (error|fail))(.*[,:(] ?)?0 (errors?|failed|failures)\b/'
    example: '12 passed, 0 failed'

# What a launcher puts before each line to say which process printed it. These keep interleaved tracebacks apart.
speakers:
  - {pattern: '/\[(rank|default)\d+\]:?/', example: '[rank3]:'}
  - {pattern: '/\[\d+(,\d+)?\]<std(out|err)>:/', example: '[1,0]<stderr>:'}
  - {pattern: '/\([\w.:<> -]{0,60}pid=\w+[^)]{0,60}\)/', example: '(Worker pid=412, ip=10.0.0.7)'}
  - {pattern: '/[\w.-]{1,60}[-_]\d+ +\|(?= |$)/', example: 'trainer_1  |'}
  - {pattern: '/[a-z][\w-]{1,40} {2,}\|(?= |$)(?!.*\|)/', example: 'trainer  |'}
  - {pattern: '/\d{1,3}(\.\d{1,3}){3}:(?= )/', example: '10.0.0.7:'}

# What loggers put before each line. A level among it, such as WARNING or glog's W, is read too.
prefixes:
  - pattern: '/\[?[IWEF]\d{3,4} \d\d:\d\d:\d\d([.,:]\d+)? +(\d+ +)?[^\s\]]+\]/'
    example: 'E0314 09:26:53.120000  4242 solver.cpp:71]'
  - {pattern: '/\[[IWE]\d{0,4} (\d\d:\d\d:\d\d(\.\d+)? )?\w+\.cpp:\d+\]/', example: '[E socket.cpp:860]'}
  - {pattern: '/[IWEF] [^\s\]]+:\d+\S{0,60}\]/', example: 'E tensorflow/core/ops.cc:64]'}
  - pattern: '/(DEBUG|INFO|WARN(ING)?|ERROR|CRITICAL|FATAL) (\d{2,4}[-\/])?\d\d[-\/]\d\d \d\d:\d\d:\d\d([.,:]\d+)?( \[?[\w.\/]+:\d+\])?/'
    example: 'ERROR 03-14 09:26:53 [core.py:708]'
  - {pattern: '/[A-Z][a-z]{2} +\d\d? \d\d:\d\d:\d\d(\.\d+)? \S+ [^\s:]+:/', example: 'Mar 14 09:26:53 box serve[901]:'}
  - pattern: '/\[?((\d{2,4}[-\/])?\d\d[-\/]\d\d[ T])?\d\d:\d\d:\d\d([.,:]\d+)?(Z| ?[+-]\d\d:?\d\d)?( [A-Z]P\d+)*\]?:?([ |-]+\[?(DEBUG|INFO|WARN(ING)?|ERROR|CRITICAL|FATAL)\b\]?[ :|-]*| - )?/'
    example: '2026-03-14T09:26:53.1234567Z'
  - {pattern: '/([\d -]+(\/\S+ )?)?[VDIWEF][\/ ][\w.]+(\([ \d]+\))?:(?= )(?<!Error:)/', example: 'E/AndroidRuntime( 812):'}
  - {pattern: '/#\d+ \d+\.\d+(?= )/', example: '#12 41.07'}
  - {pattern: '/\d+\.\d+(?= (Traceback|  |[\w.]+Error: |E: |ERROR: |error: |\/bin\/))/', example: '41.07'}
  - {pattern: '/\d+%\|[^|]*\|[^\]]{0,80}\]/', example: '40%|####      | 4/10 [00:02<00:03,  1.9it/s]'}
  - {pattern: '/E(?= {3})/', example: 'E  '}

# How tools print a version without the package's name beside it. The groups, joined by dots, are the number.
banners:
  - package: cuda
    pattern: '/cuda compilation tools, release (\d+\.\d+)/'
    example: 'Cuda compilation tools, release 11.8, V11.8.89'
  - package: cuda
    pattern: '/\. cuda toolkit ?[:=] (\d+\.\d+)/'
    example: 'Torch: 2.7.0. CUDA: 8.0. CUDA Toolkit: 12.6.'
  - {package: cuda, support: implied, pattern: '/cuda[\\\/]v(\d+\.\d)/', example: 'C:\Toolkit\CUDA\v11.2\bin'}
  - {package: cuda-wheel, pattern: '/cuda used to build pytorch *: (\d+\.\d+)/', example: 'CUDA used to build PyTorch: 12.1'}
  - {package: cuda-wheel, pattern: '/torch\.version\.cuda\W{1,12}(\d+\.\d)/', example: 'torch.version.cuda = 12.4'}
  - {package: cuda-wheel, pattern: '/available: +true\n- version: +(\d+\.\d)/', example: "- available: True\n- version: 11.7"}
  - package: cuda-wheel
    support: listed
    pattern: '/nvidia-cuda-(?:runtime|cupti)(?:-cu\d+)?[ =]+(\d+\.\d)/'
    example: nvidia-cuda-runtime-cu12==12.4.127
  - {package: cuda-wheel, support: implied, pattern: '/\+cu(\d\d?)(\d)\b/', example: torch-2.1.0+cu118}
  - {package: cuda-wheel, support: implied, pattern: '/\/whl\/(?:nightly\/)?cu(\d\d?)(\d)\b/', example: 'The index is /whl/cu126'}
  - package: cuda-limit
    pattern: '/driver version: [\d.]+[ ,|]+cuda version: (\d+\.\d+)/'
    example: '| NVIDIA-SMI 550.54.15    Driver Version: 550.54.15    CUDA Version: 12.4 |'
  - {package: cuda-limit, pattern: '/cuda driver version: (\d+\.\d)/', example: 'CUDA driver version: 12.2'}
  - {package: cuda, support: listed, pattern: '/^ii +cuda-toolkit-(\d+)-(\d)\b/', example: 'ii  cuda-toolkit-12-4  12.4.1-1  amd64'}
  - package: cudnn
    pattern: '/cudnn_major +(\d+)(?:\s+#?define cudnn_minor +(\d+)(?:\s+#?define cudnn_patchlevel +(\d+))?)?/'
    example: "#define CUDNN_MAJOR 8\n#define CUDNN_MINOR 9\n#define CUDNN_PATCHLEVEL 7"
  - package: cudnn
    support: listed
    pattern: '/cudnn\d+(?:-[a-z]+|-cuda-\d+(?:-\d)?)*(?:[:.](?:amd64|arm64|x86_64))?(?:\/\S+)?[ =-]+(\d+\.\d+\.\d+)/'
    example: 'ii  libcudnn8  8.9.7.29-1+cuda12.2  amd64'
  - {package: cudnn, support: implied, pattern: '/-> \S*libcudnn\w*\.so\.(\d+\.\d+\.\d+)/', example: 'libcudnn.so.9 -> libcudnn.so.9.1.0'}
  - package: cudnn
    pattern: '/(?:loaded cudnn version |cudnn\.version\(\)\W{1,8})([7-9])0?(\d\d??)0?(\d)\b/'
    example: ">>> torch.backends.cudnn.version()\n90100"
  - {package: driver, pattern: '/nvrm version: .*? (\d{3}\.\d+(?:\.\d+)?)/', example: 'NVRM version: NVIDIA UNIX x86_64 Kernel Module  550.54.15'}
  - {package: driver, support: listed, pattern: '/^ii +nvidia-driver-\S+ +(\d{3}\.\d+(?:\.\d+)?)/', example: 'ii  nvidia-driver-550  550.54.15-0ubuntu1'}
  - package: tensorflow
    pattern: '/(?:tf|tensorflow)\.__version__\W{0,3}\n(?:out\[\d+\]: )?''?(\d+(?:[.+-]\w+)+)/'
    example: ">>> tf.__version__\n'2.13.1'"
  - {package: tensorflow, pattern: '/tf\.(?:version\.)?version = (\d+(?:[.+-]\w+)+)/', example: tf.version.VERSION = 2.6.2}
  - package: torch
    pattern: '/torch\.__version__\W{0,3}\n(?:out\[\d+\]: )?''?(\d+(?:[.+]\w+)+)/'
    example: ">>> torch.__version__\n'2.4.1+cu121'"
  - {package: vllm, support: listed, pattern: '/llm engine \(v(\d+(?:[.+]\w+)+)/', example: Starting a V1 LLM engine (v0.8.1)}
  - {package: python, pattern: '/python info-+\s+\W*version\W+(\d\.\d+\.\d+)/', example: "---Python Info---\nVersion : 3.7.4"}
  - {package: python, support: implied, pattern: '/python(?<=[\/\\]python)(\d)\.?(\d\d?)[\/\\]/', example: 'C:\Python311\Lib'}
  - {package: python, support: implied, pattern: '/(?:cpython-|-cp|\.cp)([23])(\d\d?)(?!\d)/', example: _C.cpython-310-darwin.so}

# How a package's versions start. Any other number beside its name is something else. Without an entry, a version needs a dot.
ranges:
  - {package: python, pattern: '/(2\.[4-7]|3\.[12]?\d)(?!\d)/', example: '3.12.1'}
  - {package: python, pattern: '/[23]$/', example: '3'}
  - {package: tensorflow, pattern: '/[0-2]\.\d\d?(?!\d)/', example: '2.15'}
  - {package: tensorflow, pattern: '/[12]$/', example: '2'}
  - {package: torch, pattern: '/[0-3]\.\d\d?(?!\d)/', example: '2.7.1'}
  - {package: torch, pattern: '/2$/', example: '2'}
  - {package: cuda, pattern: '/([5-7]\.[05]|8\.0|9\.[0-2]|10\.[0-2]|1[1-5]\.\d)(?!\d)/', example: '13.0'}
  - {package: cuda, pattern: '/([89]|1[0-5])$/', example: '12'}
  - {package: cudnn, pattern: '/([2-9]|10)(\.|$)/', example: '9.1'}
  - {package: driver, pattern: '/[3-9]\d\d(\.|$)/', example: '550.54'}

# What a traceback passes through, or a report names, without its being what the report is about.
go-betweens:
  [absl, anyio, apport, click, conda, cuda, cudnn, cv2, debugpy, django, driver, fastapi, fire, flask, google, httpcore, httpx, hydra,
   ipykernel, ipython, matplotlib, multiprocess, numpy, pandas, pil, pip, pkg-resources, pluggy, pydantic, pytest, python, requests,
   scipy, setuptools, skimage, spyder, spyder-kernels, starlette, tornado, tqdm, traitlets, typer, urllib3, uvicorn, uvloop,
   visdom, werkzeug, wheel, yaml]
