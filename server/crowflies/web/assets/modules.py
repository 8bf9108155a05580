"""ES modules, rewritten as functions so that many can share one file.

This is no parser. It reads the few forms of `import` and `export` that the pages use, as `deno fmt`
writes them, and tests/web/assets holds every script to what TypeScript's parser makes of it.
"""

import posixpath
import re
from typing import NamedTuple

# Each pattern begins with plain text, which `re` finds many times faster than the start of a line.
_COMMENT = re.compile(r"/\*\*.*?\*/|\n *(?://[^\n]*|/\*(?!\*).*?\*/)", re.DOTALL)
_INDENT_OR_TEMPLATE = re.compile(r"\n\s+|`[^`]*`")
_IMPORT = re.compile(r'\nimport (?:(?:\* as (\w+)|\{([^}]*)\}) from )?"(\.[^"]+)";')
_IMPORT_LATER = re.compile(r'import\((["`])(\.[^"`]+)\1\)')
_EXPORT = re.compile(r"\nexport (?=(?:const|class|(?:async )?function\*?) (\w+))")
_EXPORT_LIST = re.compile(r'\nexport \{([^}]*)\}(?: from "(\.[^"]+)")?;')
_ANY_OTHER_FORM = re.compile(r'\n(?:import|export) [\w{*"].*|import\(.*')

# Each module runs once, when it is first asked for. The script's tag says which ones to start with.
LOADER = """
const $exports = {};
const $import = (path) => $exports[path] ??= $modules[path]();
const $importLater = async (path) => $import(path);
await Promise.all(document.getElementById("page-script").dataset.runs.split(" ").map($import));
"""


class Module(NamedTuple):
    # The statements of a function that returns the exports.
    body: str
    # Paths under `static`. One that is chosen as the page runs has a `*` in it.
    imports: tuple[str, ...]


def without_comments(source: str) -> str:
    """For styles too. rjsmin is not used, as it drops spaces from nested template literals."""
    code = _COMMENT.sub("", f"\n{source}")
    return _INDENT_OR_TEMPLATE.sub(lambda found: found[0] if found[0][0] == "`" else "\n", code)


def as_function(path: str, source: str) -> Module:
    imports: list[str] = []
    first: list[str] = []
    exports: list[str] = []

    def resolved(relative: str) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
        imports.append(re.sub(r"\$\{\w+\}", "*", target))
        return target

    def take_import(found: re.Match[str]) -> str:
        whole, names, relative = found.groups()
        pattern = whole or f"{{{','.join(_field(*pair) for pair in _pairs(names or ''))}}}"
        first.append(f'const {pattern}=$import("{resolved(relative)}");\n')
        return ""

    def take_export_list(found: re.Match[str]) -> str:
        names, relative = found.groups()
        owner = f'$import("{resolved(relative)}").' if relative else ""
        exports.extend(_field(public, owner + own) for own, public in _pairs(names))
        return ""

    def take_export(found: re.Match[str]) -> str:
        exports.append(found[1])
        return "\n"

    code = _IMPORT.sub(take_import, without_comments(source))
    code = _IMPORT_LATER.sub(lambda found: f"$importLater(`{resolved(found[2])}`)", code)
    code = _EXPORT.sub(take_export, _EXPORT_LIST.sub(take_export_list, code))
    if other := _ANY_OTHER_FORM.search(code):
        raise SyntaxError(f"{path} cannot be joined to other modules: {other[0].strip()}")
    own_address = f'new URL("../../../../static/{path}", import.meta.url).href'
    code = code.replace("import.meta.url", own_address).strip()
    return Module(f"{''.join(first)}{code}\nreturn {{{','.join(exports)}}};", tuple(imports))


def _pairs(names: str) -> list[tuple[str, str]]:
    """`a, b as c` gives (a, a) and (b, c)."""
    return [(name, alias or name) for name, alias in re.findall(r"(\w+)(?: as (\w+))?", names)]


def _field(key: str, value: str) -> str:
    return key if key == value else f"{key}:{value}"
