package io.github.hwatu.cli;

import io.github.hwatu.card.Warning;
import io.github.hwatu.cli.support.Arguments;
import io.github.hwatu.cli.support.Command;
import io.github.hwatu.cli.support.Terminal;
import io.github.hwatu.cli.support.Warnings;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.Sheets;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** {@code hwatu settle}. */
final class SettleCommand implements Command {
    @Override
    public String name() {
        return "settle";
    }

    @Override
    public List<String> options() {
        return List.of(Arguments.ENCODING);
    }

    @Override
    public List<String> switches() {
        return List.of(Warnings.STRICT);
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        String file = arguments.operands(1).stream().findFirst().orElse(Terminal.STANDARD_INPUT);
        Charset encoding = arguments.encoding();
        Sheet sheet = terminal.readNamed(file, in -> Sheets.read(in, encoding));
        if (arguments.json()) {
            Json.write(sheet, terminal.out()::print);
            terminal.line("");
        } else {
            terminal.sentence("", terminal.wording().headings(sheet));
            terminal.line("");
            terminal.wording().writeTable(sheet, terminal.out()::print);
        }
        Warnings warnings = new Warnings(arguments, terminal);
        warnings.print(file, arguments.json() ? sheet.warnings() : withTalkAsOne(sheet));
        return warnings.status();
    }

    /**
     * The table already lists the lines that were not counted. They become one warning, so that they don't bury the
     * other warnings.
     */
    private static List<Warning> withTalkAsOne(Sheet sheet) {
        List<Warning> notCounted = sheet.notCounted();
        if (notCounted.size() < 2) {
            return sheet.warnings();
        }
        List<Warning> warnings = new ArrayList<>(sheet.warnings());
        warnings.removeAll(new HashSet<>(notCounted));
        Warning first = notCounted.get(0);
        warnings.add(
                0,
                Warning.of(
                        first.code(),
                        first.line(),
                        notCounted.size()
                                + " lines were not counted, from this one on; they are listed below the table",
                        "이 줄을 비롯한 " + notCounted.size() + "줄을 계산에 넣지 않았습니다. 표 아래의 목록을 보세요"));
        return warnings;
    }

    @Override
    public String help(Terminal terminal) {
        return terminal.say("""
                사용법: hwatu settle [--strict] [파일]

                점수표를 읽고 판마다의 돈, 합계, 그리고 누가 누구에게 얼마를 줄지 보여 줍니다.
                파일이 없으면 표준 입력을 읽습니다. 한 줄에 한 판씩, 이긴 사람부터 적습니다.
                뜻이 분명하지 않은 줄은 어떻게 읽었는지 경고로 알려 줍니다.

                  --encoding 이름   파일의 인코딩: utf-8(기본), cp949, utf-16 등
                  --strict          경고가 있으면 종료 코드 1로 끝납니다

                예:
                  고스톱
                  사람 엄마 아빠 이모 막내
                  점당 100
                  엄마 5점 1고, 아빠 피박, 이모
                  나가리
                  광팔기 막내 2 아빠 이모
                  이모 광3 피11, 엄마 광1 피4, 아빠 피8 고박

                뽕은 첫 줄에 "뽕"을 적고, 판마다 사람 순서대로 점수를 적습니다.
                사람마다 칸을 나눈 표도 읽습니다. 스프레드시트에서 CSV로 저장하면 됩니다.
                """, """
                Usage: hwatu settle [--strict] [FILE]

                Reads a score sheet, and prints each round, the totals, and who pays whom.
                With no file it reads standard input. Write a round to a line, winner first.
                A doubtful line gets a warning that says how it was taken.

                  --encoding NAME   The file's encoding: utf-8 if left out, cp949, utf-16
                  --strict          Exit with status 1 if there is a warning

                Example:
                  gostop
                  players Mum Dad Aunt Kid
                  stake 100
                  Mum 5 points 1 go, Dad pibak, Aunt
                  nagari
                  sold Kid 2 Dad Aunt
                  Aunt gwang 3 pi 11, Mum gwang 1 pi 4, Dad pi 8 gobak

                For ppong, start with "ppong", and give each round's scores in players' order.
                A grid with a column for each player is read too, such as a spreadsheet's CSV.
                """);
    }
}
