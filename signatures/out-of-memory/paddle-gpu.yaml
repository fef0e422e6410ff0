title: Paddle ran out of GPU memory
kind: symptom
confidence: likely
when:
  - error: /Out of memory error on GPU \d/
advice: >-
  If the message shows little memory allocated, another process holds the GPU, so stop it or pick a free one. Otherwise,
  lower the batch size or the size of the images.
must-match: 'ResourceExhaustedError: Out of memory error on GPU 0. Cannot allocate 2.000000GB memory on GPU 0.'
must-not-match: 'ResourceExhaustedError: the queue of requests is full'
