title: torchvision 0.17 removed `functional_tensor`
when:
  - error: No module named 'torchvision.transforms.functional_tensor'
advice:
  - when: [is: own-code]
    say: The failing line is in this project, not in your code, and needs to import `torchvision.transforms.functional` instead.
  - unless: [is: own-code]
    say: In the package that imports it, usually `basicsr`, change the import to `torchvision.transforms.functional`.
  - Until then, use torchvision 0.16.2 with torch 2.1.2.
fix:
  - {url: 'https://github.com/xinntao/Real-ESRGAN/issues/777', text: changing the import, status: confirmed}
must-match: "ModuleNotFoundError: No module named 'torchvision.transforms.functional_tensor'"
must-not-match: 'UserWarning: The torchvision.transforms.functional_tensor module is deprecated in 0.15'
