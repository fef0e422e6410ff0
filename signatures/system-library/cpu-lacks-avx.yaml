title: This CPU lacks instructions that TensorFlow's wheels need
confidence: likely
when:
  - any:
      - error: /TensorFlow library was compiled to use \S+ instructions, but these aren't available/
      - error: /^(\S+ ){0,5}Illegal (hardware )?instruction\b(?! (was|detected))/
        any:
          - code: /import (tensorflow|keras)/
          - prose: /import(ing)? (tensorflow|keras)/
unless:
  - prose: /raspberry|jetson|aarch64|armv?\d|s390|ppc64|tflite|buil[dt] from source/
advice:
  - TensorFlow's x86 wheels need AVX from 1.6 on. Old and low-power CPUs lack it, and virtual machines and emulators can hide it.
  - when: [{any: [{prose: '/\b(M[1-4]|apple silicon)\b/'}]}]
    say: On Apple silicon, use a native arm64 Python, not one under Rosetta or in an x86 container.
  - unless: [{prose: '/\b(M[1-4]|apple silicon)\b/'}]
    say: Use a machine that exposes AVX, or build TensorFlow from source on this one.
fix:
  - {url: 'https://github.com/tensorflow/tensorflow/issues/18322', text: the AVX requirement, status: background}
needs: [cpu]
must-match: |
  ```
  >>> import tensorflow
  Illegal instruction (core dumped)
  ```
must-not-match: 'RuntimeError: CUDA error: an illegal instruction was encountered'
