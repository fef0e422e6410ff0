title: This Python has no root certificates yet
confidence: likely
when:
  - error: CERTIFICATE_VERIFY_FAILED
  - frame: /\/Library\/Frameworks\/Python\.framework/
unless:
  - error: /expired|self.signed/
advice: Python from the python.org installer needs one more step. Run `Install Certificates.command`, in that Python's folder under `/Applications`.
fix:
  - {url: 'https://github.com/JaidedAI/EasyOCR/issues/647', text: installing the certificates, status: confirmed}
must-match: |
  File "/Library/Frameworks/Python.framework/Versions/3.12/lib/python3.12/urllib/request.py", line 1347, in do_open
  urllib.error.URLError: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate>
must-not-match: |
  File "/usr/lib/python3.12/urllib/request.py", line 1347, in do_open
  urllib.error.URLError: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate>
