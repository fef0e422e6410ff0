title: The op isn't linked to TensorFlow's framework library
when:
  - symbol: /^typeinfo for tensorflow::OpKernel$/
supersedes: [abi-symbol/tf-op-version-skew]
advice: >-
  Since TensorFlow 1.4, an op must be linked to `libtensorflow_framework`. Add the flags from
  `tf.sysconfig.get_link_flags()` to the link command, after the source and object files, and rebuild.
fix:
  - {url: 'https://github.com/tensorflow/tensorflow/issues/13607', text: linking an op to the framework library, status: confirmed}
needs: [build-command]
must-match: 'NotFoundError: ./roi_pool.so: undefined symbol: _ZTIN10tensorflow8OpKernelE'
must-not-match: 'NotFoundError: ./roi_pool.so: undefined symbol: _ZN10tensorflow8OpKernelD2Ev'
