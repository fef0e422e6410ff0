title: The NVIDIA driver was upgraded while its old kernel module is still loaded
when:
  - error: /Driver\/library version mismatch/
advice: Reboot the host. If the message stays, two driver installs are present (say, a package and a `.run` installer), and one has to go.
fix:
  - {url: 'https://github.com/NVIDIA/deepops/issues/1186', text: rebooting after a driver upgrade, status: confirmed}
must-match: 'Failed to initialize NVML: Driver/library version mismatch'
must-not-match: 'Failed to initialize NVML: Unknown Error'
