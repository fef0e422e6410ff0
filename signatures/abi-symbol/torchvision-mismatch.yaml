title: torchvision doesn't belong to this torch
confidence: likely
when:
  - any:
      - error: [/operator torchvision::\w+ does not exist|No such operator torchvision::/, Couldn't load custom C++ ops]
      - is: torch-symbol
        library: /torchvision\//
lookup: {torch: version.torch}
supersedes: [abi-symbol/torch-extension-version-skew, abi-symbol/torch-extension-old-string-abi, abi-symbol/torch-extension-new-string-abi]
proof:
  - installed: 'torchvision!={torch.torchvision}'
advice:
  - when: [{installed: 'torchvision!={torch.torchvision}'}]
    say: torch {version.torch} needs torchvision {torch.torchvision}, and you have {version.torchvision}.
  - >-
    torchvision's compiled ops load only into the torch release and variant (CPU, CUDA or ROCm) that they were
    built for. Uninstall both, then reinstall them in one command, from the same index.
fix:
  - url: https://github.com/pytorch/vision#installation
    text: installing a pair that belongs together
    status: confirmed
needs: [torch, torchvision]
must-match:
  body: |
    torch==2.6.0
    torchvision==0.19.1
    RuntimeError: operator torchvision::nms does not exist
  says: torch `2.6.0` needs torchvision 0.21, and you have `0.19.1`
must-not-match: 'RuntimeError: Exporting the operator torchvision::deform_conv2d to ONNX is not supported'
