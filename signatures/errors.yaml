# Lines that look like the error and are not. The reader looks past them.
# Every line of a log may be tested, so these are all regular expressions, and letter case counts.

# These only carry another error, or announce that one happened.
wrappers:
  # Launchers and workers
  - /ChildFailedError|ProcessRaisedException|RemoteTraceback|CalledProcessError|ExceptionGroup\b|^RayTaskError/
  - /Caught \w+ in (DataLoader worker|replica|pin memory)|DataLoader worker \(pid\(s\) [^)]*\) exited unexpectedly/
  - /Engine\w*(Dead|Generate)Error|Engine (core initialization|process) failed|Background loop (has errored|is stopped)/
  - /Task finished unexpectedly|WorkerProc (initialization )?failed|EngineCore (failed|encountered)|Error executing method/
  - /^(BrokenPipeError|EOFError$)|^[\w.]*(CancelledError|RetryError)|^SystemExit/
  - /^(ray\.exceptions\.)?RayTaskError|^[\w.]*Py4JJavaError|\bExecutionException:|BadExitStatusException/
  - /ZMQError. (Operation not supported|Context was terminated)/  # the other process has died
  # Imports and frameworks
  - /Failed to (import transformers|import diffusers|load the native TensorFlow|import the TensorFlow)/
  - '/\w: +Traceback \(most|(Error|Exception): +(in (user|converted) code:|\d+ root error|Graph execution error)/'
  - /Error. Exception encountered when calling|[Ss]ee console for info|An error occurred while generating the dataset/
  - /^[\w.]*ModuleNotFoundError. Could not import module|BackendCompilerFailed. backend=\S+ raised:$/
  # Builds
  - /ld returned \d+ exit status|linker command failed|error LNK1120|too many errors emitted|error MSB\d+/
  - /^g?make(\[\d+\])?. \*\*\*|^ninja. (build stopped|error. .*subcommand)|^FAILED:|recipe for target/
  - /error. command .* failed|Command errored out|subprocess-exited-with-error|metadata-generation-failed/
  - /[Ff]ailed (building wheel|to build)|Could not build wheels|Error (compiling objects|building extension)/
  - /^ERROR. .*(failed:? \((Exit|Segm|Abort|Kill)|Analysis of target|Build did NOT complete|build aborted)/
  - /^ERROR. (\S+:\d+:\d+:|Error fetching repository:)$|An error occurred during the fetch of|^ERROR. \S+ fetching \w+ rule /
  - /Configuring incomplete|^E. Sub-process|^ERROR. .*(was not created|not all outputs)|failed to solve. |did not complete successfully|Process completed with exit code/
  # Runtimes
  - /^Aborted\b|Fatal Python error. Aborted|^terminate called after|Check failure stack trace|^\S+\.cu:\d+. \w+ error$/
  - /error. (failed|unable) to (load model|create context)|^\w+. failed to load model/

# TensorFlow and others print these on healthy machines, some of them at the level of errors.
noise:
  - /Unable to register cu\w+ factory|computation placer already registered|TF-TRT Warning/
  - /(load dynamic|open dynamic|dlopen) library|Couldn't open CUDA library|Cannot dlopen some GPU libraries/
  - /Could not find cuda drivers|Ignore above cudart dlerror|successful NUMA node read|could not open file to read NUMA/
  - /kernel driver does not appear to be running|pip's dependency resolver does not currently/
  - /Could not collect$| not built correctly. /
  - /^-- .*(not found|failed)$|^\W*(If you|To enable|For debugging|Compile with|CUDA kernel errors might)/

# What a traceback passes through, or a report names, without its being what the report is about.
go-betweens:
  [absl, anyio, apport, click, conda, cuda, cudnn, cv2, debugpy, django, driver, fastapi, fire, flask, google, httpcore, httpx, hydra,
   ipykernel, ipython, matplotlib, multiprocess, numpy, pandas, pil, pip, pkg-resources, pluggy, pydantic, pytest, python, requests,
   scipy, setuptools, skimage, spyder, spyder-kernels, starlette, tornado, tqdm, traitlets, typer, urllib3, uvicorn, uvloop,
   visdom, werkzeug, wheel, yaml]
