package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a sheet can say of the whole evening, and the words that start each heading. */
enum Heading {
    VERSION("hwatu", "", ""),
    GAME("", "(?:(?:game|게임|종목)[ :=,;]*)?(matgo|맞고|go[- ]?stop|고스[톱돕탑]|ppong|(?:나이롱 ?)?뽕)", ""),
    PLAYERS("players|사람|참가자|참가", "사람들|참가자들", "player|names|선수|멤버|인원|이름|플레이어"),
    STAKE("stake|점당", "(?:[1한일] ?)?[점쩜] ?당(?: ?금액)?|(?:1|한) ?점|(?:1|one|a|per) ?(?:point|pt)", "[점쩜]"),
    LIMIT("limit|상한", "(?:판당 ?|한 ?판 ?)?상한(?:가|액|선| ?금액)?", "(?:판당 ?|한 ?판 ?)?(?:한도|최대|맥스)|cap|max"),
    GWANG_PRICE("", "광 ?(?:값|가격)|gwang (?:price|value)", "광 ?[1한] ?장(?:당|에)?"),
    PURSE("purse|밑천", "", ""),
    RULE("rule|규칙", "", ""),
    /** Makes the other headings of its line hold only from there on. */
    FROM_HERE("", "(?:여기서?|지금|이제|이번 ?판|이 ?판|다음 ?판?) ?부터는?|이제|from (?:here|now)(?: on)?", "");

    /** Any of their words. Most places in a line have none, which one match then tells. */
    static final Pattern ANY = Pattern.compile(Arrays.stream(values())
            .map(heading -> heading.plain.pattern() + "|" + heading.loose.pattern())
            .collect(Collectors.joining("|")));

    /** The words of the first release. A line that starts with one is that heading, or is refused. */
    @SuppressWarnings("ImmutableEnumChecker") // It comes from List.of.
    final List<String> strict;

    /** Words that mean this heading wherever they stand. */
    final Pattern plain;

    /** Words that talk has too, so they count only on a line that has nothing but headings. */
    final Pattern loose;

    Heading(String strict, String plain, String loose) {
        this.strict = Text.words(strict.replace('|', ' '));
        this.plain = word(strict.isEmpty() || plain.isEmpty() ? strict + plain : plain + "|" + strict);
        this.loose = word(loose);
    }

    private static Pattern word(String regex) {
        return Pattern.compile(regex.isEmpty() ? "(?!)" : "(?:" + regex + ")(?!(?<=[a-z])[a-z])");
    }

    /** Whether a text has one of the words for the players anywhere. */
    static boolean mayNamePlayers(String text) {
        return PLAYERS.plain.matcher(text).find() || PLAYERS.loose.matcher(text).find();
    }

    /** Whether it may change in the evening. */
    boolean isATerm() {
        return this == STAKE || this == LIMIT || this == GWANG_PRICE;
    }

    /** The heading that a line with this first word must be. */
    static Optional<Heading> startedBy(String word) {
        return Arrays.stream(values())
                .filter(heading -> heading.strict.contains(word))
                .findFirst();
    }
}
