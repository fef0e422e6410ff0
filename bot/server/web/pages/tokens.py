"""Tokens that expire. Each is signed or encrypted with one of the server's secrets, so none is stored."""

import base64
import hashlib
import hmac
import secrets
from dataclasses import dataclass

from cryptography.fernet import Fernet, InvalidToken
from itsdangerous import BadData, URLSafeTimedSerializer


def is_same(given: str, expected: str) -> bool:
    """Compares two strings in constant time. Either may hold any characters, even lone surrogates."""
    return hmac.compare_digest(_bytes(given), _bytes(expected))


@dataclass(frozen=True)
class SignedToken:
    purpose: str  # so that one kind of token can't stand in for another
    seconds: int

    def make(self, key: str, value: str = "") -> str:
        """Signs the value, or else a new random id. The token's holder can read it, but not change it."""
        return self._serializer(key).dumps(value or secrets.token_urlsafe())

    def open(self, given: str, key: str) -> str | None:
        try:
            return str(self._serializer(key).loads(_bytes(given), max_age=self.seconds))
        except BadData:
            return None

    def _serializer(self, key: str) -> URLSafeTimedSerializer:
        signer = {"digest_method": hashlib.sha256}
        return URLSafeTimedSerializer(_bytes(key), self.purpose, signer_kwargs=signer)


@dataclass(frozen=True)
class SealedToken:
    """Carries a secret, which whoever holds the token can neither read nor change."""

    purpose: str
    seconds: int

    def seal(self, secret: str, key: str) -> str:
        return self._cipher(key).encrypt(secret.encode()).decode()

    def open(self, given: str, key: str) -> str | None:
        try:
            return self._cipher(key).decrypt(_bytes(given), self.seconds).decode()
        except InvalidToken:
            return None

    def _cipher(self, key: str) -> Fernet:
        return Fernet(base64.urlsafe_b64encode(hmac.digest(_bytes(key), self.purpose.encode(), "sha256")))


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
