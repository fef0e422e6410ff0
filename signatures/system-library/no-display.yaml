title: The program opened a window on a machine with no display
confidence: likely
when:
  - error: [cannot connect to X server, cannot open display]
advice: Servers, containers and hosted notebooks have no screen. Turn the preview off and write the result to a file (`cv2.imwrite` in place of `cv2.imshow`).
fix:
  - {url: 'https://github.com/ZQPei/deep_sort_pytorch/issues/45', text: running without the preview, status: confirmed}
must-match: |
  ```
  : cannot connect to X server
  ```
must-not-match: 'ConnectionError: cannot connect to the server'
