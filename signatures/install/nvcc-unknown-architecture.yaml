title: The CUDA compiler doesn't know an architecture that the build asks for
when:
  - error: /Unsupported gpu architecture '(?P<target>(compute|sm)_(?P<sm>\d+)[af]?)/
lookup: {gpu-architectures: sm}
advice:
  - when: [{error: '/_[235]\d\b/'}]
    say: '{target} is an old generation, which newer toolkits have dropped.'
  - when: [{error: '/_(6\d|7[02])\b/'}]
    say: '{target} needs CUDA {gpu-architectures.cuda} or newer, and CUDA 13 dropped it.'
  - unless: [{error: '/_([2-6]\d|7[02])\b/'}]
    say: '{target} needs CUDA {gpu-architectures.cuda} or newer.'
  - Remove {target} from the build's list of architectures, unless it is your GPU's. If it is, build with a toolkit that supports it.
needs: [cuda, gpu]
must-match:
  too-new: {body: "nvcc fatal   : Unsupported gpu architecture 'compute_89'", says: needs CUDA 11.8 or newer}
  dropped: {body: "nvcc fatal   : Unsupported gpu architecture 'compute_30'", says: have dropped}
must-not-match: "nvcc fatal   : Unknown option '-Wall'"
