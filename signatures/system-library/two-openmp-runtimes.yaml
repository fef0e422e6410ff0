title: Two OpenMP runtimes are loaded into one process
kind: symptom
confidence: likely
when:
  - error: 'OMP: Error #15'
advice: >-
  This usually comes from mixing conda's and pip's numerical packages. Create a new environment and take NumPy and your framework
  from the same source. `KMP_DUPLICATE_LIB_OK` only hides the check, and can give wrong results.
fix:
  - {url: 'https://github.com/joblib/threadpoolctl/blob/master/multiple_openmp.md', text: why two runtimes conflict, status: background}
must-match: 'OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.'
must-not-match: 'Setting OMP_NUM_THREADS environment variable for each process to be 1 in default'
