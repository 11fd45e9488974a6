package io.github.hwatu.text;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.promises.Released;
import io.github.hwatu.table.Sheet;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Clean sheets made at random, with noise added, and beside the released reader. */
class SheetNoiseTest {
    private static final List<String> NAMES = List.of("엄마", "아빠", "이모", "막내", "Ann", "철민", "고모", "May");

    /** Names that the first release took, though they look like something else now. */
    private static final List<String> ODD_NAMES = List.of(
            "배",
            "번",
            "둘다",
            "오광",
            "비",
            "가",
            "이",
            "🐶",
            "x2",
            "P1",
            "엄마(집)",
            "A.",
            "Mary-Jane",
            "선수",
            "최대",
            "광값",
            "첫뻑",
            "승",
            "to",
            "both",
            "점순",
            "피터",
            "R1",
            "오후",
            "만",
            "대",
            "and",
            "-",
            "ㅋㅋ",
            "하하",
            "A&B",
            "이름",
            "사람들",
            "밑천왕",
            "규칙맨",
            "장",
            "다");

    private static final List<String> NO_ENTRIES =
            List.of("설날 가족 대항전", "12월 25일", "2026. 12. 25. 금요일", "오후 9:12", "-----", "ㅋㅋㅋㅋ", "🎉", "2부", "", ",,,");
    private static final List<String> BEFORE =
            List.of("1. ", "3) ", "2판 ", "- ", "[이모] [오후 9:12] ", "2026. 12. 25. 오후 9:12, 엄마 : ", "21:30 ", "\t");
    private static final List<String> AFTER = List.of(".", "!!", " ㅋㅋㅋ", " 🎉", "~", ",,", " (21:30)");

    private static <T> T any(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }

    private static List<String> cleanSheet(List<String> from, Random random) {
        List<String> names = new ArrayList<>(from);
        Collections.shuffle(names, random);
        names = names.subList(0, random.nextInt(2, 5));
        List<String> lines = new ArrayList<>(
                List.of("사람 " + String.join(" ", names), "점당 " + any(List.of("100", "500", "1,000"), random)));
        if (random.nextBoolean()) {
            lines.add("상한 20000");
        }
        for (int rounds = random.nextInt(1, 6); rounds > 0; rounds--) {
            lines.add(random.nextInt(6) == 0 ? "나가리" : cleanWin(names, random));
        }
        return lines;
    }

    private static String cleanWin(List<String> names, Random random) {
        List<String> seats = new ArrayList<>(names);
        Collections.shuffle(seats, random);
        boolean counted = random.nextInt(5) == 0;
        StringBuilder line =
                new StringBuilder(seats.get(0) + (counted ? " 광4 고도리 피11" : " " + random.nextInt(7, 20) + "점"));
        line.append(any(List.of("", "", " 1고", " 쓰리고", " 흔들기", " 폭탄 2", " x3 2고"), random));
        List<String> losers = seats.subList(1, Math.min(3, seats.size()));
        int plain = random.nextInt(losers.size() + 1);
        for (int i = 0; i < losers.size(); i++) {
            String baks = i >= plain ? "" : any(List.of(" 피박", " 광박", " 피박 광박"), random);
            line.append(", ").append(losers.get(i)).append(counted ? " 피" + random.nextInt(9) : baks);
        }
        return line.toString();
    }

    private static String noisy(String line, Random random) {
        String text = line;
        if (!line.startsWith("사람")) {
            // Words run together, but two figures never do, nor two words in Latin letters.
            text = random.nextInt(3) == 0 ? text.replaceAll("(?<=[가-힣]) | (?=[가-힣])", "") : text;
            text = random.nextInt(4) == 0
                    ? text.replace("흔들기", "흔듬").replace("20000", "2만원").replace("500", "오백원")
                    : text;
            text = random.nextInt(4) == 0
                    ? text.replaceFirst("^(엄마|아빠|이모)", "$1가").replaceFirst(", (.*)", " ($1)")
                    : text;
            text += random.nextInt(3) == 0 ? any(AFTER, random) : "";
        }
        return (random.nextInt(3) == 0 ? any(BEFORE, random) : "") + text;
    }

    @Property(seed = "1", tries = 1_500)
    void noiseLeavesTheTotalsAloneOrBringsAWarning(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> clean = cleanSheet(NAMES, random);
        List<String> noisy = new ArrayList<>();
        for (String line : clean) {
            if (random.nextInt(3) == 0) {
                noisy.add(any(NO_ENTRIES, random));
            }
            noisy.add(noisy(line, random));
        }
        Sheet expected = Sheets.read(String.join("\n", clean));
        Sheet read = Sheets.read(String.join("\r\n", noisy));

        assertThat(expected.warnings()).as("%s", clean).isEmpty();
        assertThat(read.totals().equals(expected.totals()) || !read.warnings().isEmpty())
                .as("%s", noisy)
                .isTrue();
    }

    /** Words and signs that a sheet doesn't know. */
    private static final List<String> STRANGE = List.of(
            "?", "💣", "〃", "%", "@", "½", "²", "✔", "👎", "ㅇㅇ", "↑", "<", "치킨", "아마", "반만", "위에꺼", "취소", "maybe",
            "half", "2.5", "~~지움~~", "倍");

    @Property(seed = "1", tries = 3_000)
    @net.jqwik.api.Tag("heavy")
    void whatIsOutsideTheGrammarIsAlwaysNamed(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> lines = cleanSheet(NAMES, random);
        Sheet clean = Sheets.read(String.join("\n", lines));
        boolean isAChat = random.nextBoolean();
        boolean isALine = random.nextBoolean();
        int line = random.nextInt(1, lines.size());
        List<String> words = new ArrayList<>(
                isALine
                        ? List.of(any(STRANGE, random))
                        : List.of(lines.remove(line).split(" ", -1)));
        words.add(random.nextInt(words.size() + 1), any(STRANGE, random));
        lines.add(line, String.join(" ", words));
        String text = String.join("\n", Lists.map(lines, each -> (isAChat ? "[엄마] [오후 9:12] " : "") + each));

        assertThat(clean.warnings()).isEmpty();
        try {
            Sheet read = Sheets.read(text);
            assertThat(read.warnings()).as(text).anyMatch(warning -> warning.line() == line + 1);
            assertThat(!isALine || read.totals().equals(clean.totals()))
                    .as(text)
                    .isTrue();
        } catch (HwatuFormatException refused) {
            assertThat(isAChat || isALine).as("%s refuses %s", refused, text).isFalse();
            assertThat(refused.line()).isEqualTo(line + 1);
        }
    }

    /** A slip of the finger in a word is noise of the worst kind: it may be refused too, but is never silent. */
    @Property(seed = "1", tries = 3_000)
    @net.jqwik.api.Tag("heavy")
    void aMisspeltWordIsNeverSilent(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> clean = cleanSheet(NAMES, random);
        int line = random.nextInt(1, clean.size());
        char[] typed = clean.get(line).toCharArray();
        int at = random.nextInt(typed.length);
        // The next syllables differ in their last letter, or in their vowel.
        typed[at] = (char) (typed[at] + (typed[at] < '가' ? 0 : any(List.of(1, 4, 28), random)));
        List<String> slipped = Lists.replace(clean, line, new String(typed));

        try {
            Sheet read = Sheets.read(String.join("\n", slipped));
            assertThat(read.totals()
                                    .equals(Sheets.read(String.join("\n", clean))
                                            .totals())
                            || !read.warnings().isEmpty())
                    .as("%s", slipped)
                    .isTrue();
        } catch (HwatuFormatException refused) {
            assertThat(refused.line()).isEqualTo(line + 1);
        }
    }

    @Test
    @Tag("heavy")
    void aSheetThatTheReleaseOpenedOpensWithItsTotals() throws IOException, ReflectiveOperationException {
        List<String> titles = List.of(
                "설날",
                "고스톱 대회",
                "game night",
                "맞고 한판",
                "1",
                "엄머 7점",
                "뽕 10판",
                "# 메모",
                "stakes 100",
                "선수 명단",
                "이름 없는 모임");
        try (URLClassLoader loader = Released.loader()) {
            Method read = loader.loadClass(Sheets.class.getName()).getMethod("read", String.class);
            Method totals = loader.loadClass(Sheet.class.getName()).getMethod("totals");
            for (long seed = 0; seed < 3_000; seed++) {
                Random random = new Random(seed);
                List<String> lines = cleanSheet(Lists.concat(NAMES, ODD_NAMES), random);
                String text = (random.nextBoolean() ? any(titles, random) + "\n" : "")
                        + String.join("\n", lines).replace(", ", any(List.of(", ", " ", " / ", ";"), random));
                assertThat(Sheets.read(text).totals()).as(text).isEqualTo(totals.invoke(read.invoke(null, text)));
            }
        }
    }
}
