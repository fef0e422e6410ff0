import pytest

from bot.report.secrets import FAMILIES, mask

VALUE = "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
HEX = "0a1b2c3d4e5f6071" * 2


@pytest.mark.parametrize(
    "text",
    [
        *(
            prefix + VALUE
            for prefix in (
                "ghp_",
                "ghs_12345_",
                "github_pat_",
                "hf_",
                "sk-",
                "sk-ant-api03-",
                "AIza",
                "xoxb-",
            )
        ),
        f"eyJ{VALUE}.{VALUE}.{VALUE}",
        f"postgres://lab:{VALUE}@db/runs",
        f"https://lab:p@ss{VALUE}@index/simple",
        f"Authorization: Bearer {VALUE}",
        f"WANDB_API_KEY={VALUE}",
        f"aws_secret_access_key = {VALUE}",
        f'{{"password": "{VALUE}"}}',
        f"serve --api-key {VALUE}",
        f"https://store/model?X-Amz-Signature={VALUE}&x=1",
        f"-----BEGIN RSA PRIVATE KEY-----\n{VALUE}\n{VALUE}==\n-----END RSA PRIVATE KEY-----",
    ],
)
def test_secrets_are_masked_and_lines_stay_put(text):
    masked = mask(f"before {text} after")
    assert VALUE[4:20] not in masked
    assert masked.startswith("before ")
    assert masked.endswith(" after")
    assert masked.count("\n") == text.count("\n")


@pytest.mark.parametrize(
    "secret",
    [
        *(f"{prefix}{VALUE}" for prefix in ("gldt-", "GR1348941", "dckr_pat_", "KGAT_", "tvly-", "lsv2_pt_")),
        *(f"{prefix}{VALUE}" for prefix in ("wandb_v1_", "GOCSPX-", "abc8Q~", "hvs.", "xapp-1-", "sq0csp-")),
        *(f"{prefix}{VALUE}{VALUE}" for prefix in ("AKC", "ABSK", "LS0tLS1CRUdJTi", "123456789:AA")),
        *(f"{prefix}{HEX}" for prefix in ("dapi", "SK", f"dop_v1_{HEX}")),
        f"{HEX}-us12",
        f"SG.{VALUE[:22]}.{VALUE}",
        f"MT{VALUE[:22]}.{VALUE[:6]}.{VALUE}",
        "ABIA" + "A1B2C3D4E5F6G7H8",
        f"hf_{VALUE}",
    ],
)
@pytest.mark.parametrize("before", ["", "é", "x%20", "x%2520", r"x\n", r"x\u0020"])
def test_a_token_is_known_by_its_shape(before, secret):
    assert mask(f"{before}{secret} after") == f"{before}[masked] after"


NAMED = [
    'os.environ["AWS_SECRET_ACCESS_KEY"] = "{}"',
    "os.environ.setdefault('GROQ_KEY', '{}')",
    r'"{{\"api_key\": \"{}\"}}"',
    'api_key: str = "{}"',
    'api_key=SecretStr("{}")',
    "token := `{}`",
    "'secret' => '{}'",
    "**API key:** {}",
    "client_secret      = {}",
    "<token>{}</token>",
    "['serve', '--hf-token', '{}']",
    "header=Bearer%20{}",
    "next=%2F%3Ftoken%3D{}&a=1",
    "Authorization: {}",
    "Cookie: {}",
    "git clone https://{}@example.org/lab/heron",
    "https%3A%2F%2Flab%3A{}%40example.org",
    "https://hooks.slack.com/services/{}",
    "密钥 token={} 无效",
    "api_key：“{}”",
]
PASSWORDS = [
    "serve --password {} --port 80",
    "serve --db-password '{}'",
    "['serve', '--password', '{}']",
    'os.environ["DB_PASSWORD"] = "{}"',
    r"{{\"password\": \"{}\"}}",
    "`password={}`",
    "Server=db;Pwd={};",
    "pwd = '{}'",
    "<password>{}</password>",
    "curl -s -u lab:{} https://example.org",
    "docker login -u lab -p {} example.org",
    "sshpass -p {} ssh lab",
    "mysql -u root -p{} runs",
    "machine example.org login lab password {}",
]


@pytest.mark.parametrize(
    ("form", "secret"),
    [
        *((form, f"id={VALUE}" if "Cookie" in form else VALUE) for form in NAMED),
        *((form, "open!sesame") for form in PASSWORDS),
        ('password = "{}"', "open, sesame; now"),
        ("SECRET_KEY = '{}'", f"!{VALUE}#("),
        ('aws_secret_access_key = "{}"', "aBcDe/" * 7),
        ("wandb login {}", HEX + HEX[:8]),
        ('{{"username": "lab", "key": "{}"}}', HEX),
    ],
)
def test_only_the_secret_is_masked_and_masking_again_changes_nothing(form, secret):
    masked = form.format("[masked]")
    assert mask(form.format(secret)) == mask(masked) == masked


@pytest.mark.parametrize(
    "text",
    [
        "https://{0}:x-oauth-basic@example.org",
        "-----BEGIN PGP PRIVATE KEY BLOCK-----\nVersion: 2\n\n{0}\n-----END",
        "-----BEGIN RSA PRIVATE KEY-----\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,0A\n\n{0}\n",
        "> -----BEGIN PRIVATE KEY-----\n> {0}\n> c3D4\n> -----END PRIVATE KEY-----",
        '"-----BEGIN PRIVATE KEY-----\\n"\n"{0}\\n"',
        "---- BEGIN SSH2 ENCRYPTED PRIVATE KEY ----\n{0}",
        "Private-Lines: 2\n{0}\nc3D4\nPrivate-MAC: 0",
    ],
)
def test_no_part_of_a_key_is_left(text):
    masked = mask(text.format(VALUE))
    assert ("c3D4" in masked, masked.count("\n")) == (False, text.count("\n"))


def test_ordinary_text_stops_at_the_screen():
    """A pattern with syntax that RE2 lacks would let every line through, and make all reading slow."""
    text = "ValueError: see https://docs.example.org/tokenizers for the tokenizer's keys"
    assert not any(family.screen.may_match(text) for family in FAMILIES)


@pytest.mark.parametrize(
    "form",
    [
        "Incorrect API key provided: {} (401)",
        "https://maps.example.org/v1?key={}&zoom=2",
        "https://example.org/v1?zoom=2&access_token={}",
        "Bearer {} was refused",
        "-H 'Authorization: Basic {}'",
        "client_secret={}",
        "secret: {}",
        "HERON_TOKEN={} python run.py",
        "login(token='{}')",
        "token: {}",
        "my API key is {} and it fails",
        "serve --api-key {}",
        "password: {}",
        "password:{}",
        "the password is `{}`",
        "postgresql://bob:{}@db/runs",
    ],
)
@pytest.mark.parametrize("secret", ["correcthorsebattery", "QwErTyUiOpAsDfGhJkLz", HEX])
def test_whatever_follows_a_name_for_a_secret_is_one(form, secret):
    masked = form.format("[masked]")
    assert mask(form.format(secret)) == mask(masked) == masked


@pytest.mark.parametrize(
    ("form", "secret"),
    [
        ("client_secret='{}'", "ab!cd#ef"),
        ("client_secret='{}'", f"{VALUE}!{VALUE}"),
        ("client_secret={} region=eu", f"{VALUE}!x"),
        ('{{"refresh_token": "{}"}}', "1//open sesame"),
        ("the API key for project heron: {}", HEX),
        ("password: {}", "secret"),
        ("password: {}", "the#horse"),
        ("my password is {} here", "hunter2"),
        ("postgresql://bob:{}@db/runs", "pa/ss9word"),
        ("postgresql+psycopg://bob:{}@db/runs?user=a@b", "123/p@ss/word"),
        ("redis://:{}@cache:6379/0", "pa/ss"),
        ("https://bob:{}@example.org/heron.git@v1", "pa/ss9word"),
    ],
)
def test_a_secret_may_hold_anything(form, secret):
    masked = form.format("[masked]")
    assert mask(form.format(secret)) == mask(masked) == masked


@pytest.mark.parametrize(
    ("form", "secret"),
    [
        ("{}", rf"hf\_{VALUE}"),
        ("{}", rf"hf\\_{VALUE}"),
        ("{}", rf"github\_pat\_{VALUE}\_{VALUE}"),
        ("{}", rf"sk\-ant\-{VALUE}"),
        (r"api\_key\={}", HEX),
        (r"postgresql:\/\/bob:{}\@db", r"pa\/ss"),
    ],
)
def test_markdowns_backslashes_hide_no_secret_and_the_others_stay(form, secret):
    around = r"my\_run \@ana {} \_and\_ {} C:\.cache"
    assert mask(around.format(*[form.format(secret)] * 2)) == around.format(*[form.format("[masked]")] * 2)


APART = [
    "env:\n  - name: {name}\n    value: {value}\n  - name: EPOCHS\n    value: forever",
    '> - name: "{name}"\n>   value: "{value}"  # mine',
    "- name: {name}\n  value: >-\n    {value}",
    "- value: {value}\n  name: {name}",
    '[{{"name": "{name}", "value": "{value}"}}]',
    '{{\n  "Name": "{name}",\n  "Value": "{value}"\n}}',
    r'"{{\"name\":\"{name}\",\"value\":\"{value}\"}}"',
    "{{name: {name}, value: {value}}}",
    "V1EnvVar(name='{name}', value='{value}')",
    'env {{\n  name  = "{name}"\n  value = "{value}"\n}}',
    "ParameterKey={name},ParameterValue={value}",
    '<add key="{name}" value="{value}"/>',
    "<name>{name}</name>\n<value>{value}</value>",
    "  {name} ........................ {value}\n  hidden_size ..... 4096",
    "{name} ------ {value}",
    "{name}. . . . {value}",
    "+  - name: {name}\n+    value: {value}",
    '"{name}": {{"value": "{value}"}}',
    "<{name}>{value}</{name}>",
    "{name}：{value}",
    "{name}＝{value}，然后失败",
    "{name} → {value}",
    "{name} -> {value}",
    "| {name} | {value} | mine |",
    "| user | {name} |\n| --- | :-: |\n| ana | {value} |\n| bob | `{value}` |",
    "| **{name}** | `{value}` |",
    "│ {name}   │ {value}   │",
    "<tr><td>{name}</td><td>{value}</td></tr>",
    "{name}\t{value}",
    "{name}        {value}",
    "{name},{value}",
    '("{name}", "{value}")',
    "{name}:\n  {value}\nepochs: 3",
    "{name}: |\n  {value}",
    '"{name}":\n  "{value}",',
    '{name} = (\n    "{value}"\n)',
    "{name}=\\\n{value}",
    "### {name}\n\n{value}\n\n### Version",
    "My {name} is:\n```text\n{value}\n```",
    "args:\n  - --{name}\n  - {value}",
    "serve --{name} \\\n  {value} \\\n  --port 80",
]


@pytest.mark.parametrize("form", APART)
def test_a_value_that_stands_apart_from_its_name_is_masked(form):
    for name, value in [
        ("AWS_SECRET_ACCESS_KEY", f"{VALUE}/+aB"),
        ("hf_token", "correcthorsebattery"),
        ("api-key", "0a1b2c3d-0a1b-2c3d-4e5f-0a1b2c3d4e5f"),
        ("DB_PASSWORD", "hunter2!"),
        ("GROQ_KEY", VALUE),
        ("wandb_token", HEX),
    ]:
        for lines in form, form.replace("\n", "\r\n"):
            masked = lines.format(name=name, value="[masked]")
            assert mask(lines.format(name=name, value=value)) == mask(masked) == masked


@pytest.mark.parametrize("form", APART)
def test_settings_in_the_same_forms_are_left(form):
    for name, value in [
        ("pad_token", "<|endoftext|>"),
        ("eos_token_id", "151645"),
        ("max_tokens", "131072"),
        ("tokenizer_type", "GPT2BPETokenizer"),
        ("tokenizer", "lab/Heron-3.1-8B-Instruct"),
        ("TOKENIZERS_PARALLELISM", "false"),
        ("hf_token", "None"),
        ("HF_TOKEN", "$HF_TOKEN"),
        ("api_key", "<your-key>"),
    ]:
        assert mask(text := form.format(name=name, value=value)) == text


@pytest.mark.parametrize(
    "form",
    [
        "secret_key     {}     shared-credentials-file",
        "api_key: !!str {}",
        'api_key = """\n{}\n"""',
        "API_KEY ?= {}",
        '"api_key": ["{}"]',
        "| API key (prod) | str | {} |",
        "- name: HF_TOKEN\n  # from the vault\n  value: {}",
        "--set env[0].name=HF_TOKEN --set env[0].value={}",
        "12 | api_key:\n13 |   {}",
        "Secret Access Key [None]: {}",
        "token => [ {} ]",
    ],
)
@pytest.mark.parametrize("secret", [VALUE, HEX, "0a1b2c3d-0a1b-2c3d-4e5f-0a1b2c3d4e5f"])
def test_a_random_value_near_a_name_is_masked_whatever_stands_between(form, secret):
    masked = form.format("[masked]")
    assert mask(form.format(secret)) == mask(masked) == masked


@pytest.mark.parametrize("lines_above", range(30))
def test_a_value_is_found_wherever_its_lines_fall(lines_above):
    form = "step\n" * lines_above + "### API key\n\n```\n{0}\n```\ntoken={0}"
    assert mask(form.format(VALUE)) == form.format("[masked]")


def test_an_aws_key_is_masked_with_the_secret_after_it():
    key_id = "AKIA" + "A1B2C3D4E5F6G7H8"
    assert (mask(f"id {key_id}"), mask(f"{key_id},{VALUE}/+aB")) == ("id [masked]", "[masked],[masked]")


@pytest.mark.parametrize(
    "text",
    [
        "pad_token=tokenizer.eos_token",
        "hf_hub_download(repo)",
        "pip install scikit-learn task-specific-heads-for-bert2",
        "https://example.org:8080/a@b",
        "undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationESs",
        "Missing keys: ['vit.embeddings.cls_token', 'vit.encoder.layer.6.attention.query.bias']",
        "required signatures: TensorSignature(dtype=tf.float32, shape=None)",
        "  - google-auth=1.32.0=pyhd3eb1b0_0",
        f"Loaded X.509 cert 'Build time autogenerated kernel key: {HEX}'",
        "git clone ssh://git@example.org/lab/heron2",
        "PWD=/home/lab/run2",
        "docker login --password-stdin -u lab",
        "error: the --password option needs a value",
        "serve --password $PASSWORD",
        "docker run -p 8888:8888 image",
        "KeyError: 'password'",
        "fields = ['password', 'email']",
        'api_key = os.environ["OPENAI_API_KEY"]',
        "max_tokens=512",
        "eos_token='</s>'",
        'DEFAULT_IMAGE_TOKEN = "<image>"',
        "pad_token='<|reserved_special_token_0|>'",
        "{'token': 'international', 'score': 0.4}",
        "KeyError: 'x'",
        "sorted(rows, key=lambda row: row.loss)",
        "password: required",
        "def log_in(password: str, api_key: Optional[str] = None):",
        "Client(api_key=api_key, access_token=self.access_token, secret=clientSecret)",
        "**use_auth_token=True**",
        "zstd://train.jsonl::hf://datasets/lab/heron@main",
        "ana ALL=(ALL) NOPASSWD:ALL",
        "HF_TOKEN=$HF_TOKEN",
        "api_key='YOUR_API_KEY'",
        "Invalid API key: please check it",
        "Bearer authentication needs a bearer token.",
        "Authorization: Bearer ${TOKEN}",
        "private_key=/etc/heron/server.pem",
        "git+https://github.com:lab/heron.git@main",
        "docker://registry:5000/heron@sha256:0a1b",
        "file://C:/Users/ana@lab/run.py",
        "- name: HF_TOKEN\n  valueFrom:\n    secretKeyRef:\n      name: hub-secret\n      key: token",
        "secret:\n  secretName: heron2",
        "OPENAI_API_KEY=\nMODEL=heron2\nHF_TOKEN=\nS3_BUCKET=\n",
        "Password:\nTraceback (most recent call last):",
        "| api_key | string | The key for the v2 API |",
        "| EOS_TOKEN | 151645 |",
        '    answer(c, authkey)\n  File "/opt/conda3/lib/python3.11/heron.py", line 8',
        "unk_token ...... reserved_special_token_0",
        "time per token    0.01234567890123456",
        "from lab import (\n    get_token,\n    convert_to_fp16_weights,\n)",
    ],
)
def test_look_alikes_are_left(text):
    assert mask(text) == text


@pytest.mark.parametrize("layout", ["{}", "```\n{}\n```"], ids=["bare", "fenced"])
@pytest.mark.parametrize(
    ("text", "masked"),
    [
        (f"api_key: <code>{VALUE}</code>", "api_key: [masked]"),
        (f'password=<span class="s">{VALUE}</span>', "password=[masked]"),
        (f"<span>token</span>={VALUE}", "token=[masked]"),
        (f"&quot;token&quot;: <span>&quot;{VALUE}&quot;</span>", '"token": "[masked]"'),
    ],
)
def test_a_tag_hides_no_secret(read, layout, text, masked):
    assert read(layout.format(f"AuthError: refused {text}")).error.text == f"AuthError: refused {masked}"
