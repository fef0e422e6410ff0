title: That release has no wheel for this Python
kind: symptom
confidence: likely
when:
  - any:
      - error: /(satisfies the requirement|No matching distribution found for) (tensorflow(-gpu|-cpu)?|torch(vision|audio)?)(==[\d.]+)?( |$)/
      - error: /(tensorflow|torch)[\w.+-]*\.whl is not a supported wheel on this platform/
unless:
  - log: /Retrying \(Retry|Could not fetch URL|SSLError|ProxyError|ssl module/
  - title: /\b(build|built|compil\w+)\b/
  - code: /--(extra-)?index-url|--no-index/
advice:
  - >-
    The Python is too new or too old for it, is 32-bit, or runs on an unsupported processor; `python -VV` shows which you have.
    Create an environment with a 64-bit Python that the release supports, and upgrade pip there first.
  - when: [{error: '/from versions: \d/'}]
    say: Or pick one of the versions that the message lists, which do fit this Python.
fix:
  - {url: 'https://github.com/tensorflow/tensorflow/issues/12253', text: the same message on an unsupported Python, status: background}
needs: [python, os]
must-match: 'ERROR: Could not find a version that satisfies the requirement tensorflow==1.15 (from versions: 2.16.1, 2.17.0)'
must-not-match:
  other-index: 'ERROR: Could not find a version that satisfies the requirement torch==2.1.0+cu118 (from versions: 2.1.0)'
  other-package: 'ERROR: Could not find a version that satisfies the requirement tensorflow-heron (from versions: none)'
