title: TensorFlow 2.5 and older don't work with NumPy 1.20 or newer here
when:
  - error: /Cannot convert a symbolic Tensor \(\S*strided_slice\S*\) to a numpy array/
  - installed: tensorflow<=2.5
  - installed: numpy>=1.20
advice: Those releases fail when a layer builds a tensor from a symbolic shape. Upgrade TensorFlow, or install NumPy 1.19.
fix:
  - {url: 'https://github.com/tensorflow/tensorflow/issues/47242', text: going back to NumPy 1.19, status: confirmed}
must-match: 'NotImplementedError: Cannot convert a symbolic Tensor (lstm/strided_slice:0) to a numpy array.'
must-not-match: |
  numpy==1.18.5
  NotImplementedError: Cannot convert a symbolic Tensor (lstm/strided_slice:0) to a numpy array.
