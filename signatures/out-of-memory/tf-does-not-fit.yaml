title: The workload doesn't fit in the GPU's memory
kind: symptom
confidence: likely
when:
  - error: /OOM when allocating (a )?(temporary )?tensor/
unless:
  - error: /device:CPU|allocator (mkl)?cpu/
advice:
  - The tensor that failed needs {memory.requested}, on top of all that TensorFlow already held.
  - >-
    Lower the batch size or the input size. If the first number of the shape is the size of your whole data set, feed it
    in batches; if the tensor is a layer's weights, make that layer smaller.
must-match:
  body: 'ResourceExhaustedError: OOM when allocating tensor with shape[64,128,256,256] and type float on /job:localhost/device:GPU:0 by allocator GPU_0_bfc'
  says: needs 2 GiB
must-not-match: 'ResourceExhaustedError: OOM when allocating tensor with shape[90000,90000] and type float on /job:localhost/device:CPU:0 by allocator cpu'
