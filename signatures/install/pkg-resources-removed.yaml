title: '`pkg_resources` is missing, as it is from setuptools 82 on'
when:
  - error: /No module named \W?pkg_resources\b(?!\.)/
advice:
  - when: [{any: [{frame: /build_meta\.py|pip-build-env|builds-v0/}, {log: /build wheel|pip-build-env|build backend|build_meta/}]}]
    say: >-
      An isolated build takes the newest setuptools, whichever one you have installed. Put `setuptools<82` in a file and pass it with
      `--build-constraint`, or turn isolation off with `--no-build-isolation`.
  - Install `setuptools<82` in your environment, or upgrade the package that imports `pkg_resources`.
  - when: [{is: worked-before}]
    say: A fresh install gets the newest setuptools, so this can start with no change to the project.
fix:
  - {url: 'https://github.com/datahub-project/datahub/pull/16137', text: constraining setuptools for builds and at run time, status: confirmed}
must-match:
  building:
    body: |
      File "/tmp/pip-build-env-x1/overlay/lib/python3.12/site-packages/setuptools/build_meta.py", line 317, in run_setup
      ModuleNotFoundError: No module named 'pkg_resources'
    says: --build-constraint
  running: "ModuleNotFoundError: No module named 'pkg_resources'"
must-not-match: "ModuleNotFoundError: No module named 'pkg_resources.py2_warn'"
