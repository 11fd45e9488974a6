package io.github.hwatu.text.words;

import io.github.hwatu.card.Card;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** A language, the names of the seats, and the seat that is spoken to. */
public final class Voice {
    private final boolean korean;
    private final List<String> names;
    private final int you;
    private final @Nullable String coinName;

    /** Where {@code you} is {@link Round#NO_SEAT}, every seat is spoken of in the third person. */
    public Voice(boolean korean, List<String> names, int you) {
        this(korean, names, you, null);
    }

    private Voice(boolean korean, List<String> names, int you, @Nullable String coinName) {
        this.korean = korean;
        this.names = List.copyOf(names);
        this.you = you;
        this.coinName = coinName;
    }

    public Voice withSeats(List<String> others, int addressed) {
        return new Voice(korean, others, addressed, coinName);
    }

    public Voice withCoinName(String name) {
        return new Voice(
                korean, names, you, Checks.name(WordFaults.THE_COINS_NAME, name).trim());
    }

    /** This voice for a round among some of the seats, whose seat {@code i} is the one at that index. */
    public Voice among(List<Integer> seats) {
        return withSeats(Lists.map(seats, this::who), seats.indexOf(you));
    }

    /** Refuses a table of another size than the names are for, where somebody's money would go under another's name. */
    public void requireFits(int seats) {
        int meantFor = Math.max(names.isEmpty() ? seats : names.size(), you + 1);
        Checks.require(meantFor == seats, () -> WordFaults.NAMES_DO_NOT_FIT.of(meantFor, seats));
    }

    /** The same, for a value that does not say how large its table is. */
    public void requireNoMoreThan(int seats) {
        Checks.require(names.size() <= seats, () -> WordFaults.NAMES_DO_NOT_FIT.of(names.size(), seats));
    }

    public boolean korean() {
        return korean;
    }

    public List<String> names() {
        return names;
    }

    public int you() {
        return you;
    }

    public Optional<String> coinName() {
        return Optional.ofNullable(coinName);
    }

    public String say(String inKorean, String inEnglish) {
        return korean ? inKorean : inEnglish;
    }

    public String say(Phrase phrase) {
        return say(phrase.korean(), phrase.english());
    }

    /** A seat as a label, or at the start of a sentence. */
    public String who(int seat) {
        if (isYou(seat) && !(korean && hasName(seat))) {
            return say("나", "You");
        }
        return hasName(seat) ? names.get(seat) : say(seat + "번", "Seat " + seat);
    }

    /** A seat later in a sentence. */
    public String whom(int seat) {
        return isYou(seat) && !korean ? "you" : who(seat);
    }

    /** What a seat does. The Korean puts a colon after the name, so that no particle has to fit it. */
    public String does(int seat, String inKorean, Verb verb, String rest) {
        return who(seat) + say(": " + inKorean, " " + form(seat, verb) + (rest.isEmpty() ? "" : " " + rest));
    }

    /** The form of an English verb whose subject is the seat. */
    public String form(int seat, Verb verb) {
        return isYou(seat) ? verb.secondPerson : verb.thirdPerson;
    }

    private boolean hasName(int seat) {
        return seat >= 0 && seat < names.size() && !names.get(seat).isEmpty();
    }

    private boolean isYou(int seat) {
        return seat == you && you != Round.NO_SEAT;
    }

    /** The cards, or only their number where they are hidden. */
    public String cards(List<Card> cards, int count) {
        return cards.isEmpty() ? say(count + "장", count == 1 ? "a card" : count + " cards") : Text.spaced(cards);
    }

    public String points(long points) {
        return number(points) + say("점", Math.abs(points) == 1 ? " point" : " points");
    }

    public String coins(long coins) {
        return number(coins) + say("", " ") + (coins == 1 && coinName == null ? say("원", "coin") : coinUnit());
    }

    /** What the coins are called, to stand after any amount. */
    public String coinUnit() {
        return coinName != null ? coinName : say("원", "coins");
    }

    /** How a round ended, with each seat's figure. */
    public String roundOver(Result result, Glossary glossary, LongFunction<String> figure) {
        List<Long> figures = result.figures();
        requireFits(figures.size());
        List<String> parts = Lists.tabulate(figures.size(), seat -> who(seat) + " " + figure.apply(figures.get(seat)));
        return say("판 끝 (", "Round over (") + glossary.name(result.kind(), this) + "): " + String.join(", ", parts);
    }

    /** With commas between its thousands. {@code String.format} would take longer than all the rest of a receipt. */
    public static String number(long number) {
        StringBuilder digits = new StringBuilder().append(number);
        for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    public static String signed(long number) {
        return (number > 0 ? "+" : "") + number(number);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Voice that
                && korean == that.korean
                && names.equals(that.names)
                && you == that.you
                && Objects.equals(coinName, that.coinName);
    }

    @Override
    public int hashCode() {
        return Objects.hash(korean, names, you);
    }
}
