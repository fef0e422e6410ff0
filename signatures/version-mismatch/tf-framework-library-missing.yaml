title: The op wants a TensorFlow library that this install doesn't have
confidence: likely
when:
  - error: /libtensorflow_framework\.so[.\d]*. cannot open shared object/
  - frame: /load_op_library|load_library/
advice:
  - when: [{error: '/libtensorflow_framework\.so:/'}]
    say: A name with no version suffix means that the op was built for TensorFlow 1.13 or older.
  - when: [{error: '/libtensorflow_framework\.so\.(?P<major>\d)/'}]
    say: >-
      The op was built for a standard TensorFlow of major version {major}. If you have that version, it may be a monolithic
      build, which has no such file.
  - Install the official TensorFlow release that the op was built for, or rebuild the op with `tf.sysconfig.get_link_flags()`.
fix:
  - {url: 'https://github.com/tensorflow/tensorflow/issues/30175', text: the library's version suffix, status: background}
needs: [tensorflow]
must-match: |
  File "/env/site-packages/tensorflow/python/framework/load_library.py", line 54, in load_op_library
  NotFoundError: libtensorflow_framework.so.1: cannot open shared object file: No such file or directory
must-not-match: './classify: error while loading shared libraries: libtensorflow_framework.so.2: cannot open shared object file'
