"""What the browser's worker imports. Its memory is then saved, and every later launch starts from there."""

from secrets import token_bytes

from langur_burja.words.catalogues import catalogue
from langur_burja.words.language import LANGUAGES

from .host import Host

# A seeded generator would be saved with the rest, and throw the same dice at every launch.
host = Host(token_bytes)

for code in LANGUAGES:
    catalogue(code)
