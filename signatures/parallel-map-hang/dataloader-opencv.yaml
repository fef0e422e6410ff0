title: OpenCV's threads don't survive the loader's fork
confidence: likely
when:
  - is: hangs
  - is: loader-workers
  - any: [code: /\bcv2\.|albumentations/, prose: /\bcv2\.\w/]
unless:
  - code: setNumThreads(0)
  - prose: /\bwindows\b/
supersedes: [parallel-map-hang/dataloader-fork, parallel-map-hang/openmp-after-fork]
advice: Call `cv2.setNumThreads(0)` at start-up, or pass `multiprocessing_context="spawn"` to the loader.
fix:
  - {url: 'https://github.com/pytorch/pytorch/issues/1355', text: turning off OpenCV's threads, status: confirmed}
needs: [serial-result]
must-match: |
  The first batch never arrives; it just hangs.
  ```python
  image = cv2.resize(cv2.imread(path), (224, 224))
  loader = DataLoader(photos, num_workers=8)
  ```
must-not-match: |
  The first batch never arrives; it just hangs.
  ```python
  loader = DataLoader(photos, num_workers=8)
  ```
  opencv-python==4.9.0.80
