title: pip finished the install, despite the word ERROR
kind: harmless
when:
  - log: pip's dependency resolver does not currently take into account
unless:
  - title: /conflict|incompatib|\bpin|requirement|bump|upgrade/
about: /dependency resolver/
advice:
  - pip's "dependency resolver" message is only a notice, and that install finished.
  - >-
    Some packages that were already there now have unmet requirements, which `python -m pip check` lists. If you need one of them,
    install everything with one command in a new environment.
must-match:
  title: pip prints a dependency resolver error
  body: "ERROR: pip's dependency resolver does not currently take into account all the packages that are installed."
must-not-match: 'ERROR: ResolutionImpossible: for help visit the documentation'
