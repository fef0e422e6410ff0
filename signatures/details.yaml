# What a reporter can be asked for. No command imports the package, since the import may be what fails.
# A detail with `packages` is a version, and is given when the reader finds one.

# --- Asked for where no signature matches. Each needs a sign, in `ask-when`, that a maintainer couldn't start without it.

reproduction:
  ask: 'how to reproduce it: the exact command or steps, or a short script'
  form-labels:
    - /^(?!(have|has|can|is|does|did|are) ).*\b(reproduc(e|tion|er|ing)|replicate)\b/  # and not "Can you reproduce it?"
    - /^steps\b|\b(minimal|runnable|reproducible|sample|example) (code|example|script)|code (sample|snippet|example)|复现|重现/
  # A short post that shows nothing. With an error to read, maintainers seldom need the steps.
  ask-when:
    - is: few-words
      any: [is: [mentions-an-error, hangs], title: /crash|segfault|segmentation fault|memory|\bOOM\b/]
      none: [is: [error-pasted, has-picture, found-the-cause], log: /./]
  skip-when:
    - is: reporters-setup
    - log: /^\[ *\d+\.\d+\] /  # the kernel's own log
    - error: /not (yet )?supported/
  given-when:
    - is: [has-code, has-attachment, links-notebook, steps-in-words]
    - field: /reproduc|replicat|steps|command|\bcode\b|snippet|script|example|复现|重现/
    # What was run: a file, a function, an option, a link that is no picture, a tool, or a quoted command
    - prose:
        - /\w\.(py|sh|bat|ipynb|exe|bin|cpp|gguf|onnx)\b|\b[a-z]+\.[a-z]+\.[a-z]+[._]\w|`[a-z_]+\.[a-z]+_\w+`|\w\(\)|\s--\w|`--?[a-z]|\w=\w|"\w+":\s/
        - /https?:\/\/(?!\S*(user-images|user-attachments|\/assets\/))/
        - /\b(pip3?|conda|brew|apt|docker|c?make|bazel|clinfo|rocminfo|(nvidia|rocm|amd)-smi|import(ing)?|install(er|ation|ing)?)\b/
        - /\b(run|ran|running|execut\w+|output (of|from)|us(e|ing)|call\w*|command)( \w+)?:? ?([`"“]|(?<= )['‘])|(^|\s)[!%][a-z]{2}/
    - code: /[(=]|^--?\w|^#include|^\S+ -{1,2}\w|^\S+ (run|install|build)\b/
    # A traceback that starts in a script or a cell shows the call.
    - log: /, in <module>|ipython-input|ipykernel_|Cell In|\bimport \w|pip3? install|\s--\w[\w-]+[ =]\S+ --\w/

error:
  ask: the full error as text, with the lines above it, so that it can be read and searched
  form-labels: /\b(logs?|traceback|stack ?trace|error (messages?|output))\b|^errors?\b|日志|报错/
  ask-when:
    - any:
        - is: [error-in-picture, quotes-only-the-last-line]
        - {is: mentions-an-error, any: [is: few-words], none: [is: has-picture]}
      none:
        - is: has-script
        - title: '/["“【「`].{12,}["”】」`]|\w(Error|Exception): \S+ \S/'  # the title quotes the message
          none: [is: quotes-only-the-last-line]
  skip-when: [title: /\bnans?\b/]  # a wrong result, which people also call an error
  given-when:
    - none: [is: quotes-only-the-last-line]
      any:
        - is: [error-pasted, has-attachment]
        - log: /error|fail|cannot/
        # Where the words point to a picture, other output and quotations are versions or commands.
        - any: [log: /\n.*\n/, {code: /\w \w+ \w/, none: [is: has-code]}]
          none: [is: error-in-picture]
        # With no picture to blame, any quotation or output may be the error.
        - any: [log: /./, is: has-code, prose: '/["“]|no attribute|not found|no module|\b(this|above|past) error|error in the title/']
          none: [is: has-picture]
        - field: /\b(logs?|output|traceback|stack ?trace|error messages?)$/
          none: [is: has-picture]
        - prose: /\b(error|message)\b[^\n]{0,25}\s['‘"“`][^\n]{12}/
        - prose: /stackoverflow\.com\/q|discuss\.\w+\.\w+\/t\//  # the whole story is told there
        - prose: /\berror (saying|that|about|like|stating|code \w*\d)/
        - prose: /(error|exception|message|says)\b[^\n.]{0,30}[:：]\s*+(?!!\[|<img|http)\S/

project:
  ask: the project's version
  form-labels: /^(name and )?versions?$|\benvironment\b|\bsystem info/
  ask-when:
    - is: asks-for-help  # a developer's note names its fault, and needs no version
    - any:
        - {is: [regression, blames-a-release], any: [is: [project-installed, project-known]]}
        # A long story with nothing to run leaves only a fault in compiled code, whose lines are those of one release.
        - is: project-known
          frame: /-packages\//
          log: /\.(cc|cpp|cu):\d+/
          none: [is: [few-words, has-script, has-command, links-notebook, has-picture]]
    - none:
        - is: has-attachment
        # A list of packages may have the project under another name.
        - log: /(^|[\s"'`])(?!python|cuda|cudnn)[a-z][\w-]+(\[[\w,-]+\])?( *[=>~]?= *|:? +)v?\d+\.\d+\.\d+[\w+]*\W*$/
        - code: /(^|[\s"'`])(?!python|cuda|cudnn)[a-z][\w-]+(\[[\w,-]+\])?( *[=>~]?= *|:? +)v?\d+\.\d+\.\d+[\w+]*\W*$/
  skip-when:
    - is: reporters-setup
    - error: /No module named '?\w++(?!\.\w)/
  given-when:
    - is: [branch-named, image-tag]
    - field: /^(versions?|name and version)$/
      none: [is: version-left-out]
    - log: /[a-z]_\d\.\d+\.\d+[\\\/]/  # an unpacked release's folder
    - log: /^\W*numpy\W+\d\.\d/  # a whole environment, in which the project may go by another name
    # A commit, or a number that no other package claims.
    - prose:
        - /\b(?=[a-f]*\d)[\da-f]{7,40}\b/
        - /(\b(version( is)?|release|v|running|using|image|tag|wheel|binary|build)|版本)\W{0,3}\d+\.\d/
        - /\b(version|(upgrad|downgrad|updat)(ed?|ing))\b[^\n\d]{0,30}\b(is|was|to|from)\W{1,3}v?\d+\.\d(?<!(python|cuda|cudnn|torch|gcc|version of )[^\n]{0,50})/
        - /(?<![a-z\d_.\/-])(?<!(python|cuda|cudnn|torch|gcc|mac ?os)(\W{1,3}(version|toolkit|is|to|was))*\W{0,4})v?\d\.\d\d?\.\d{1,3}(?![a-z\d_-]|\.\d)/

form:
  ask: what the issue form asks for  # in `ask`, it stands for the form's own items

# --- Versions.

framework:
  ask: your framework's version
  one-of: [tensorflow, torch, jax]
  # A traceback that passes through none of them shows that the framework is only a bystander.
  ask-when: [any: [frame: /torch|tensorflow|keras|jax/, error: /torch|tensorflow|jax|c10/, none: [frame: /./]], none: [is: found-the-cause]]

tensorflow:
  ask: your TensorFlow version
  packages: [tensorflow, tensorflow-gpu, tensorflow-cpu, tensorflow-macos, tensorflow-rocm, tensorflow-intel, tensorflow-lite, tensorflow-core,
             tf, tf-gpu, tf-cpu, tf-nightly, tf-nightly-gpu, tf-nightly-cpu, tf-nightly-2.0-preview, tf-nightly-gpu-2.0-preview]
  command:
    posix: python -m pip list | grep -i -E "tensorflow|tf-nightly"
    windows: python -m pip list | findstr /i "tensorflow tf-nightly"
  given-when:
    - field: /^(tensorflow|tf) version/
      prose: /version[^\n]{0,40}(\n[^\n]{0,20})?\b(\d+\.\d|(?=[a-f]*\d)[\da-f]{7,40}\b)/

torch:
  ask: your PyTorch version, with its suffix
  packages: [torch, pytorch]
  command:
    posix: python -m pip list | grep -i torch
    windows: python -m pip list | findstr /i torch

jax:
  ask: your JAX packages' versions
  packages: [jax]
  command:
    posix: python -m pip list | grep -i jax
    windows: python -m pip list | findstr /i jax

python:
  ask: your Python version
  packages: [python, python2, python3, cpython, py]
  command: python -VV

cuda:
  ask: your CUDA toolkit's version, if one is installed
  packages: [cuda, cudatoolkit, cuda-toolkit, nvcc, cuda-runtime]
  command: nvcc --version
  given-when:
    - log: /CUDA Version. \d|CUDA runtime version/
    - field: /^cuda\b.*version/
    - prose: /cuda\W{0,3}(version\W{0,3})?v?\d|\bcuda\b[^\n]{0,160}\b([89]|1[0-5])\.\d\b/
  skip-when: [is: other-gpu]

cudnn:
  ask: your cuDNN version
  packages: [cudnn, nvidia-cudnn-cu11, nvidia-cudnn-cu12, nvidia-cudnn-cu13]
  command:
    posix: python -m pip list | grep -i cudnn
    windows: python -m pip list | findstr /i cudnn
  skip-when: [is: not-python]

driver:
  ask: your NVIDIA driver's version
  packages: [driver, nvidia-driver, nvidia-smi]
  command: nvidia-smi
  skip-when: [is: [other-gpu, no-gpu]]

llama.cpp:
  ask: your llama.cpp build number
  command: llama-cli --version
  pattern: '/(?:version|build) ?[:=] b?(\d{3,5}) \([\da-f]{7,}\)|llama\.cpp\W{1,3}(b\d{4})\b/'
  given-when: [field: /^git commit$/]
  skip-when: [is: [ollama, build-failed]]  # without a build, there is no program to run

ollama: {ask: your Ollama version, packages: [ollama], command: ollama --version}

onnxruntime:
  ask: your ONNX Runtime package and its version
  packages: [onnxruntime, onnxruntime-gpu, onnx-runtime]
  command:
    posix: python -m pip list | grep -i onnxruntime
    windows: python -m pip list | findstr /i onnxruntime
  skip-when: [is: not-python]

paddlepaddle:
  ask: your PaddlePaddle package and its version
  packages: [paddlepaddle, paddlepaddle-gpu, paddle]
  command:
    posix: python -m pip list | grep -i paddle
    windows: python -m pip list | findstr /i paddle

numpy: {ask: your NumPy version, packages: [numpy], command: python -m pip show numpy}
scikit-learn: {ask: your scikit-learn version, packages: [sklearn], command: python -m pip show scikit-learn}
protobuf: {ask: your protobuf version, packages: [protobuf], command: python -m pip show protobuf}
keras: {ask: your Keras version, packages: [keras], command: python -m pip show keras}
transformers: {ask: your Transformers version, packages: [transformers], command: python -m pip show transformers}
datasets: {ask: your `datasets` version, packages: [datasets], command: python -m pip show datasets}
vllm: {ask: your vLLM version, packages: [vllm], command: python -m pip show vllm}
torchvision: {ask: 'your torchvision version, with its suffix', packages: [torchvision], command: python -m pip show torchvision}
torchaudio: {ask: 'your torchaudio version, with its suffix', packages: [torchaudio], command: python -m pip show torchaudio}
flash-attn: {ask: your flash-attn version, packages: [flash-attn], command: python -m pip show flash-attn}
xformers: {ask: your xFormers version, packages: [xformers], command: python -m pip show xformers}
bitsandbytes: {ask: your bitsandbytes version, packages: [bitsandbytes], command: python -m pip show bitsandbytes}
tensorflow-text: {ask: your tensorflow-text version, packages: [tensorflow-text, tf-text], command: python -m pip show tensorflow-text}
tensorflow-io: {ask: your tensorflow-io version, packages: [tensorflow-io], command: python -m pip show tensorflow-io}
tensorflow-metal: {ask: your tensorflow-metal version, packages: [tensorflow-metal], command: python -m pip show tensorflow-metal}
tensorflow-addons:
  ask: your tensorflow-addons version
  packages: [tensorflow-addons, tfa-nightly, tfa]
  command: python -m pip show tensorflow-addons

# --- The machine.

os:
  ask: your operating system
  given-when:
    - field: /\b(os|operating systems?|platform)\b/
    - prose: /\b(windows|linux|ubuntu|mac ?os|osx)\b/

gpu:
  ask: your GPU's model
  given-when:
    - field: /\bgpu/
    - is: amd-gpu
    - log: /GeForce|Tesla|Quadro|\b[GR]TX|\b[AHVP]100|NVIDIA [A-Z]\d/
    - prose: /geforce|tesla|quadro|titan|jetson|colab|\b[GR]TX|\b([AHVPB][12]00|[TL]4|K80|A10|[1-5]0[5-9]0)/

cpu:
  ask: your CPU's model, and whether this is a virtual machine or a container
  given-when:
    - field: /^(cpu|processor|model name)/
    - prose: /\b(processor|vm|virtual ?(box|machine)|vmware|docker|intel|amd|xeon|celeron|pentium|atom|ryzen|phenom|athlon|core ?(2|i\d)|i[3579]|M[1-4]|avx2?)\b/
    - log: /model name|\bsse4|\bavx\b/

nvidia-smi:
  ask: the output of `nvidia-smi`, taken just before the run
  given-when:
    - log: /NVIDIA-SMI \d|\d+MiB \/ +\d+MiB/
    - prose: nvidia-smi
  skip-when: [is: [other-gpu, no-gpu]]

rocm-smi:
  ask: the output of `rocm-smi`, taken just before the run
  given-when:
    - log: /ROCm System Management/
    - prose: rocm-smi
  skip-when: [none: [is: amd-gpu]]

ram:
  ask: how much system RAM there is, and any limit on the container or job
  ask-when: [none: [is: has-script]]  # a maintainer can run it, and see what it takes
  given-when:
    - prose: /\d ?[GT]i?B?\b[^\n]{0,25}\b(ram|memory)|\b(ram|memory)\b[^\n]{0,25}\d ?[GT]i?B?\b|\d ?[GT]i?B\b/
    - log: /^Mem:|MemTotal|\b(RAM|memory)\W+\d+(\.\d+)? ?G/
    - field: /^(ram|(system )?memory)$/

shm-size:
  ask: the size of shared memory where it runs
  command: {posix: df -h /dev/shm}
  given-when:
    - log: /^(shm|tmpfs) .*\/dev\/shm/
    - code: /--shm-size|--ipc[= ]host/
    - prose: /shm[-_ ]size/

library-path:
  ask: your library search path
  command: {posix: echo $LD_LIBRARY_PATH, windows: echo %PATH%}
  given-when:
    - log: /LD_LIBRARY_PATH[:=] ?\S/
    - code: /LD_LIBRARY_PATH=|(echo|printenv|grep)\W+(LD_LIBRARY_)?PATH/
    - prose: LD_LIBRARY_PATH
  skip-when: [os: macos]

compiler:
  ask: your compiler's version
  command: {posix: c++ --version, windows: cl}
  given-when:
    - field: /compiler|gcc|clang/
    - log: /\b(gcc|g\+\+|clang|GNU)\b[^\n]{0,30}\d+\.\d/
    - prose: /\b(gcc|g\+\+|clang)[^\n]{0,20}\d/

# --- The run.

traceback:
  ask: the full error as text, with the lines above it
  ask-when: [{is: [has-picture, few-words], none: [title: '/(\S+ ){9}/', is: found-the-cause]}]  # a long title is the message
  given-when:
    - is: [error-pasted, has-attachment]
    - log: /\n.*\n/

tensorflow-flags:
  ask: the flags that your TensorFlow was compiled with
  command: python -c "import tensorflow as tf; print(tf.sysconfig.get_compile_flags())"
  given-when:
    - log: /\['-I.*_GLIBCXX_USE_CXX11_ABI/
    - prose: /get_compile_flags|CXX11_ABI_FLAG/

bazel-command:
  ask: the exact Bazel command that built TensorFlow, and your answers to `./configure`
  given-when:
    - code: /bazel .*build/
    - log: /bazel .*build /
    - prose: /bazel build|config=monolithic/

build-command:
  ask: the command that compiled and linked it
  given-when:
    - code: /\b(g\+\+|gcc|c\+\+|clang|nvcc|c?make|bazel|setup\.py|pip3? install)(\s|$)/
    - log: /\b(g\+\+|gcc|c\+\+|clang|nvcc) .*-[Icol]/
    - prose: /\b(g\+\+|gcc|nvcc) -/

serial-result:
  ask: whether it finishes with parallelism turned off, so with no workers
  ask-when: [none: [is: [has-script, found-the-cause]]]
  given-when: [is: ran-without-workers]

result-without-num-proc:
  ask: whether it finishes with no `num_proc` at all (from `datasets` 4.1, even 1 starts a worker)
  ask-when: [none: [is: found-the-cause]]
  given-when: [is: ran-without-workers]

result-without-workers:
  ask: whether it finishes with `num_workers=0`
  ask-when: [none: [is: found-the-cause]]
  given-when: [is: ran-without-workers]

stack-dump:
  ask: where it is stuck, for the parent process and one worker
  command: py-spy dump --pid PID
  ask-when: [none: [is: [has-script, found-the-cause]]]
  given-when:
    # The reporter has looked, and names the call.
    - prose: /\b(py-spy|pystack|gdb|lldb|faulthandler|strace)\b|(\b(stuck|hang(s|ing)?|wait(s|ing)?|block(s|ed|ing)|sits?|sitting|parked)( \w+)? (in|inside|at|on)( the)?|[卡停]在) ?(`|\w+[._][a-z_]{2}|\w+\(\))/
    - frame: /./
    - log: /^#\d+ |py-spy|KeyboardInterrupt/
    - is: has-attachment

nccl-log:
  ask: the log of a run with `NCCL_DEBUG=INFO`
  given-when:
    - log: /NCCL (INFO|WARN)/
    - is: has-attachment
