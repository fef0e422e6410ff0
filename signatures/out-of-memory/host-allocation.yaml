title: A request for system RAM was refused
kind: symptom
confidence: likely
when:
  - error:
      - /DefaultCPUAllocator. (can't allocate|not enough) memory/
      - /Unable to allocate .* for an array with shape/
      - /OOM when allocating tensor.*(device:CPU|allocator (mkl)?cpu)/
advice:
  - One allocation asked for {memory.requested}.
  - This is system RAM, not GPU memory. Check that the sizes at the failing line are what you meant, then process the data in smaller pieces.
needs: [ram]
must-match:
  body: 'numpy.core._exceptions._ArrayMemoryError: Unable to allocate 59.6 GiB for an array with shape (100000, 80000) and data type float64'
  says: asked for 59.6 GiB
must-not-match: 'OSError: libgomp.so.1: cannot allocate memory in static TLS block'
