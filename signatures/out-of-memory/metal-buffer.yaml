title: The workload is over what Metal allows on this Mac
kind: symptom
when:
  - error:
      - /\[metal::malloc\] Attempting to allocate \d+ bytes/
      - /\[METAL\] Command buffer execution failed. Insufficient Memory/
advice:
  - One array needs {memory.requested}.
  - when: [{error: maximum allowed buffer size}]
    say: That is more than a single Metal buffer can hold, so closing other programs won't help.
  - Use a shorter prompt, a smaller batch or input, or a more heavily quantised model, so that MLX needs less memory at once.
must-match:
  body: 'RuntimeError: [metal::malloc] Attempting to allocate 17179869184 bytes which is greater than the maximum allowed buffer size of 8589934592 bytes.'
  says: needs 16 GiB
must-not-match: 'RuntimeError: [metal::malloc] Resource limit (499000) exceeded.'
