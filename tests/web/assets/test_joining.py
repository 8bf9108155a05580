import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from deno import find_deno_bin
from werkzeug import Response
from werkzeug.test import Client

from crowflies.web.assets import joining, modules, serving

ROOT = Path(__file__).resolve().parents[3]
STATIC = ROOT / "static"


def deno(*arguments, given):
    command = [find_deno_bin(), "run", "--quiet", "--config", ROOT / ".deno.json", *arguments]
    done = subprocess.run(command, input=given, capture_output=True, encoding="utf-8")
    assert not done.returncode, done.stderr
    return json.loads(done.stdout)


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")


def test_every_script_is_the_same_program_once_joined():
    """The last three are written wrongly, to show that the parser would say so."""
    texts = {
        file.relative_to(STATIC).as_posix(): file.read_text("utf-8")
        for file in STATIC.rglob("*.js")
    }
    texts["two-lines.js"] = "const text = `one\n// two\n`;"
    texts["two-names.js"] = "export const a = 1, b = 2;"
    sources = {
        path: {
            "written": text,
            "stripped": modules.without_comments(text),
            "body": modules.as_function(path, text).body,
        }
        for path, text in texts.items()
    }
    scripts = {
        page.name: joining.joined(STATIC, f"js/pages/{page.name}").content.decode()
        for page in STATIC.glob("js/pages/*.js")
    }
    scripts["waits.js"] = "() => { await 1; }"
    checker = Path(__file__).with_name("same_program.js")
    faults = deno(
        "--allow-env", checker, given=json.dumps({"sources": sources, "scripts": scripts})
    )
    assert [re.split("[ :]", fault)[0] for fault in faults] == [
        "two-lines.js",
        "two-names.js",
        "waits.js",
    ], faults


def test_no_style_names_a_file_by_its_own_place():
    for file in STATIC.rglob("*.css"):
        assert not re.search(r"""@import|url\((?!["']?(data:|#))""", file.read_text("utf-8")), file


@pytest.mark.parametrize(
    "line",
    [
        "export default 1;",
        "export let changing = 1;",
        "export const { a } = b;",
        'export * from "./b.js";',
        'import b from "./b.js";',
        'import { b } from "https://example.org/b.js";',
        "const b = import(somewhere);",
    ],
)
def test_a_form_that_cannot_be_joined_is_refused_by_name(line):
    with pytest.raises(SyntaxError, match=r"js/a\.js cannot be joined"):
        modules.as_function("js/a.js", line)


def test_joined_modules_run_once_in_order_and_only_when_asked_for(tmp_path):
    page = """import {\n  a as first,\n  b,\n} from "../lib/a.js";
        import * as all from "../lib/a.js";
        import "../lib/b.js";
        const name = "c";
        const { load } = await import(`../lib/${name}.js`);
        console.log(JSON.stringify([ran, first(), b, Object.keys(all).sort(), load]));"""
    files = {
        "js/pages/page.js": page,
        "js/pages/other.js": 'ran.push("other");',
        "js/lib/a.js": 'export { own as b } from "./b.js";\nexport function a() { return "a"; }',
        "js/lib/b.js": 'ran.push("b");\nconst x = 2;\nexport { x as own };',
        "js/lib/c.js": 'ran.push("c");\nexport const load = `${`a  // b`}`;',
        "js/lib/d.js": 'ran.push("d");',
    }
    write(tmp_path, files)
    browser = """const [ran, dataset] = [[], { runs: "js/pages/page.js" }];
        const document = { getElementById: () => ({ dataset }) };"""
    script = joining.joined(tmp_path, "js/pages/other,page.js").content.decode()
    printed = deno("--ext=js", "-", given=browser + script)
    assert printed == [["b", "c"], "a", 2, ["a", "b"], "a  // b"]


def test_an_address_gives_one_content_for_good_and_an_edit_makes_another(tmp_path):
    write(tmp_path, {"js/pages/a.js": 'import "../lib/b.js";', "js/lib/b.js": "one();"})
    client = Client(serving.wrap(Response("passed on"), tmp_path))
    old = joining.address(tmp_path, "js/pages/a.js")
    assert "one()" in client.get(old).text
    assert "immutable" in client.get(old).headers["Cache-Control"]
    write(tmp_path, {"js/lib/b.js": "two();"})
    os.utime(tmp_path / "js/lib/b.js", (1, 1))
    assert "two()" in client.get(joining.address(tmp_path, "js/pages/a.js")).text
    assert client.get(old).text == "passed on"


@pytest.mark.parametrize(
    "name", ["", "css/gone.css", "css/../../secret.css", "css/a,.css", f"css/{'a' * 5000}.css"]
)
def test_a_name_that_lists_no_files_of_ours_is_passed_on(tmp_path, name):
    write(tmp_path, {"secret.css": "a {}", "static/css/a.css": "a {}"})
    client = Client(serving.wrap(Response("passed on"), tmp_path / "static"))
    digest = joining.joined(tmp_path / "static", "css/a.css").digest
    assert client.get(f"/joined/{digest}/css/a.css").text == "\na {}"
    assert client.get(f"/joined/{digest}/{name}").text == "passed on"
