import pytest

from bot.report.secrets import mask

VALUE = "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"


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


def test_an_aws_key_id_is_masked():
    assert mask("id " + "AKIA" + "A1B2C3D4E5F6G7H8") == "id [masked]"


@pytest.mark.parametrize(
    "text",
    [
        "pad_token=tokenizer.eos_token",
        "hf_hub_download(repo)",
        "pip install scikit-learn task-specific-heads-for-bert2",
        "https://example.org:8080/a@b",
        "undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationESs",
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
