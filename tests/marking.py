#!/usr/bin/env python3
"""`mark` against the real gcc, g++, java and python3: tests/marking.py PATH/TO/hanoi [SEED]"""
import json
import random
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HANOI = str(Path(sys.argv[1]).resolve())
SEED = int(sys.argv[2]) if sys.argv[2:] else 1
PROGRAMS = Path(__file__).with_name("command") / "programs"
BUILD = {".c": ["gcc"], ".cpp": ["g++"]}
RUN = {".java": ["java", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"], ".py": ["python3"]}

# For each language: a program around its statements, a statement that prints a value, operands, and unary forms.
C_OPERANDS = ["n", "7", "-3", "'A'", "2147483647", "40000u", "5000000000LL", "2.5", "0.1f", "c", "s", "u", "0x1F"]
C_FORMS = ["-({})", "!({})", "(char)(65+(int)(({})>0))", "(long long)({})", "(double)({})", "(float)({})", "(n?({}):c)"]
C_START = "int main(){int n;scanf(\"%d\",&n);char c='b';short s=-9;unsigned long u=12;\n"
LANGUAGES = {
    ".c": ("#include <stdio.h>\n" + C_START + "@}", 'printf("%-12.3f|%5d|%08lld\\n",(double)({0}),({0})>1,(long long)({0}));', C_OPERANDS, C_FORMS),
    ".cpp": ("#include <cstdio>\n#include <iostream>\n" + C_START + "@}", "std::cout<<({0})<<'\\n';", [*C_OPERANDS, "true"], C_FORMS),
    ".java": (
        "class Main{public static void main(String[] a){int n=new java.util.Scanner(System.in).nextInt();char c='b';short s=-9;\n@}}",
        'System.out.println(({0})+" "+String.format("%6d",(long)({0})));',
        ["n", "7", "-3", "'A'", "2147483647", "5000000000L", "2.5", "c", "s", "0x1F"],
        ["-({})", "(char)(65+(({})>0?1:0))", "(int)({})", "(short)({})", "(double)({})", "(n>0?({}):s)"],
    ),
    ".py": (
        "n=int(input())\n@",
        "print({0},'%5d|%s'%({0},[{0}]),f'{{{0}:>9.2f}}')",
        ["n", "7", "-3", "True", "2147483647", "2**70", "2.5", "0.1", "0x1F"],
        ["-({})", "(not ({}))", "int({})", "abs({})", "(({}) or n)", "(({})//-4)", "(({})%-5)", "(({})**2)"],
    ),
}


def mark(*arguments):
    done = subprocess.run([HANOI, "mark", "--json", *arguments], capture_output=True, text=True, check=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


def real_outputs(source, suffix, sizes):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "program" + suffix)
        file.write_text(source, encoding="utf-8")
        if suffix in BUILD:
            subprocess.run([*BUILD[suffix], "-w", "-fwrapv", "-o", file.with_suffix(""), file, "-lm"], check=True)
        command = [*RUN[suffix], file] if suffix in RUN else [file.with_suffix("")]
        return [subprocess.check_output(command, input=f"{size}\n", encoding="utf-8", timeout=30) for size in sizes]


def at_size(source, size):
    return source.replace("DISKS 4", f"DISKS {size}").replace("move(64", f"move({size}")


def prints_the_same(program):
    [marked] = mark(program, "--disks", "4")
    assert marked["status"] == "right", (program, marked["comment"])
    assert [marked["runs"][0]["output"]] == real_outputs(at_size(program.read_text("utf-8"), 4), program.suffix, [4]), program


def fix_is_right(source, suffix):
    [output] = real_outputs(at_size(source, 7), suffix, [7])
    command = [HANOI, "check", "7", "--optimal", "--to", "other"]
    assert subprocess.run(command, input=output.encode(), capture_output=True, check=False).returncode == 0, source


def fixes(folder):
    """The different programs into which the mistakes are mended."""
    for number, row in enumerate(PROGRAMS.with_name("mistakes.txt").read_text("utf-8").splitlines()[1:]):
        file, right, wrong = row.replace("\\n", "\n").split("|")
        Path(folder, f"{number}{file}").write_text((PROGRAMS / file).read_text("utf-8").replace(right, wrong, 1), "utf-8")
    return {(marked["fix"]["source"], Path(marked["file"]).suffix) for marked in mark(folder)}


def harmless(source, suffix, dice):
    """With other spaces, comments, names and prompts."""
    comment = "#" if suffix == ".py" else "//"
    endings = ["", "", " ", "\t", f"  {comment} move(1) A->C 第 2 步", "\n"]
    lines = [line if line.endswith("\\") else line + dice.choice(endings) for line in source.splitlines()]
    source = re.sub(r"\b(hanoi|move|solve)(?=\s*\()", lambda name: name[0] + "_2", "\n".join(lines) + "\n")
    prompt = dice.choice(["Disks (1-10)? ", "From A to C. n = ", "请输入 1 到 64 的数：", ""])
    return re.sub(r"请输入\w+：", prompt, source).replace("\n", dice.choice(["\n", "\r\n"]))


def harmless_edits_change_no_mark():
    dice = random.Random(SEED)
    with tempfile.TemporaryDirectory() as folder:
        for program in sorted(PROGRAMS.iterdir()):
            for number in range(6):
                text = harmless(program.read_text("utf-8"), program.suffix, dice)
                Path(folder, f"{number}{program.stem}{program.suffix[1:]}{program.suffix}").write_bytes(text.encode())
        really = sorted(Path(folder).glob("0*"))
        for marked in mark(folder) + mark(*really, "--compile", "--disks", "3"):
            assert marked["status"] == "right", (marked["comment"], Path(marked["file"]).read_text("utf-8"))


def fixes_of_garbled_programs(folder):
    dice = random.Random(SEED)
    for number, file in enumerate(["textbook.c", "textbook.py", "class.cpp", "lists.py"] * 15):
        words = re.split(r"(?<=[ (,])", (PROGRAMS / file).read_text("utf-8"))
        words[dice.randrange(len(words))] = dice.choice(words)
        Path(folder, f"{number}{file}").write_text("".join(words), "utf-8")
    found = {(marked["fix"]["source"], Path(marked["file"]).suffix) for marked in mark(folder) if marked["fix"]}
    assert len(found) >= 3, found
    return found


def recipes_follow_their_systems():
    page = Path(__file__).parents[1].joinpath("docs/marking.md").read_text("utf-8").replace('"hanoi"', repr(HANOI))
    gradescope, coderunner = (page.split(f"# {name}\n")[1].split("```")[0] for name in ("Gradescope", "CodeRunner"))
    wrong = (PROGRAMS / "textbook.c").read_text("utf-8").replace("two, one, three", "one, two, three")
    with tempfile.TemporaryDirectory() as folder:
        for part in ("submission", "results"):
            Path(folder, part).mkdir()
        Path(folder, "submission/a.c").write_text(wrong, "utf-8")
        Path(folder, "submission/notes.md").write_text("Hello")
        subprocess.run([sys.executable, "-c", gradescope.replace("/autograder", folder)], check=True)
        results = json.loads(Path(folder, "results/results.json").read_text())
        # CodeRunner's `py` escaper doubles backslashes, and escapes double quotes.
        template = coderunner.replace("{{ STUDENT_ANSWER | e('py') }}", wrong.replace("\\", "\\\\").replace('"', '\\"'))
        done = subprocess.run([sys.executable, "-c", template], cwd=folder, capture_output=True, check=True)
    assert (results["score"], "this call moves" in results["output"]) == (20, True), results
    assert (json.loads(done.stdout), done.stderr) == ({"fraction": 0.2, "got": results["output"]}, b""), done


def expression(dice, operands, forms, depth):
    if depth == 0:
        return dice.choice(operands)
    left, right = (expression(dice, operands, forms, dice.randrange(depth)) for _ in range(2))
    if dice.random() < 0.3:
        return dice.choice(forms).format(left)
    operator = dice.choice(["+", "-", "*", "+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"])
    if operator in ("<<", ">>"):
        right = str(dice.randrange(20))
    return f"{left} {operator} {right}" if dice.random() < 0.3 and operator in "+-*" else f"(({left}) {operator} ({right}))"


def expressions_are_the_same(suffix):
    """Each is tried alone. Those that the evaluator runs to their end are then compiled together."""
    whole, statement, operands, forms = LANGUAGES[suffix]
    dice = random.Random(f"{SEED}{suffix}")
    statements = [statement.format(expression(dice, operands, forms, 3)) + "\n" for _ in range(400)]
    with tempfile.TemporaryDirectory() as folder:
        for number, line in enumerate(statements):
            Path(folder, f"{number:03}{suffix}").write_text(whole.replace("@", line))
        outputs = ["".join(run["output"] for run in marked["runs"]) for marked in mark(folder, "--disks", "3")]
    run = [(line, output) for line, output in zip(statements, outputs, strict=True) if output]
    assert len(run) > 150, (suffix, len(run))
    [real] = real_outputs(whole.replace("@", "".join(line for line, _ in run)), suffix, [3])
    for (line, output), expected in zip(run, real.splitlines(keepends=True), strict=True):
        assert output == expected, (suffix, line, output, expected)


def system_runs_the_rest():
    recursion = 'void h(int n,char a,char b,char c){if(n){h(n-1,a,c,b);printf("%c->%c\\n",a,c);h(n-1,b,a,c);}}'
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as outside:
        cases = {
            "a.c": ("right", f"#include <stdio.h>\nunion u{{int n;}};{recursion}int main(){{h(3,65,66,67);}}"),
            "b.java": ("right", 'class b{enum P{A,C} public static void main(String[] a){System.out.println(P.A+"->"+P.C);}}'),
            "b2.cpp": ("right", f'#include <Windows.h>\n#include <stdio.h>\n{recursion}void main(){{int n;char c;scanf_s("%c",&c,1);n=c-48;Sleep(9999);h(n,65,66,67);system("pause");}}'),
            "b3.java": ("right", 'package p; class Disk {} public class Main{public static void main(String[] a){System.out.println("A->C");}}'),
            "b4.py": ("right", "import re\ninput()\nprint('A->C')\ninput('Press Enter')"),
            "b5.c": ("not-run", "#include <graphics.h>\nint main(){}"),
            "b6.c": ("not-run", '#include <stdio.h>\nint main(){freopen("out","w",stdout);puts("A->C");}'),
            "b7.java": ("right", 'public class 塔{public static void main(String[] a){System.out.println("A->C");}}'),
            "c.py": ("wrong", "import re\ninput()\nwhile True: print('A->C')"),
            "d.py": ("wrong", "import re\ninput()\nprint('A->C')\nbytearray(4 << 30)"),
            "e.py": ("not-run", f"input()\nprint('A->C')\nopen('{outside}/made', 'w')"),
        }
        for file, (_, source) in cases.items():
            Path(folder, file).write_text(source)
        # The limit on memory and the sandbox hold on Linux.
        for marked in mark(folder, "--compile", "--disks", "1")[: None if sys.platform == "linux" else 9]:
            status = cases[Path(marked["file"]).name][0]
            assert (marked["status"], marked["ran_with"]) == (status, None if status == "not-run" else "system"), marked
        assert sys.platform != "linux" or not Path(outside, "made").exists()


with ThreadPoolExecutor(2) as pool, tempfile.TemporaryDirectory() as mistakes, tempfile.TemporaryDirectory() as garbled:
    checks = [pool.submit(check) for check in (system_runs_the_rest, harmless_edits_change_no_mark, recipes_follow_their_systems)]
    checks += [pool.submit(expressions_are_the_same, suffix) for suffix in LANGUAGES]
    checks += [pool.submit(prints_the_same, program) for program in sorted(PROGRAMS.iterdir())]
    checks += [pool.submit(fix_is_right, *fix) for fix in fixes(mistakes) | fixes_of_garbled_programs(garbled)]
failures = [check.exception() for check in checks if check.exception()]
print(*map(repr, failures), f"{len(checks) - len(failures)} passed, {len(failures)} failed", sep="\n")
sys.exit(bool(failures))
