package io.github.hwatu.cli.support;

import io.github.hwatu.bot.Estimate;
import io.github.hwatu.bot.MoveReason;
import io.github.hwatu.bot.Review;
import io.github.hwatu.bot.ReviewedChoice;
import io.github.hwatu.bot.ReviewedClaim;
import io.github.hwatu.card.Card;
import io.github.hwatu.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Prints a seat's review for a person: each choice with what it cost, and the cards that it was made from. */
public final class ReviewReport {
    private static final String INDENT = "     ";
    private static final int MARGIN = 7;

    private final CardFaces faces;
    private final Terminal terminal;

    private final List<String> names;

    /** With no names, the seats go by their numbers. */
    public ReviewReport(CardFaces faces, List<String> names) {
        this.names = names;
        this.faces = faces;
        this.terminal = faces.terminal;
    }

    public void print(String name, Review<?> review, boolean everyChoice) {
        List<ReviewedClaim> badClaims =
                review.claims().stream().filter(ReviewedClaim::isMistake).collect(Collectors.toList());
        int choices = review.choices().size() + review.claims().size();
        int mistakes = review.mistakes().size() + badClaims.size();
        terminal.sentence(
                "",
                name + ": "
                        + terminal.say(
                                "선택 " + choices + "번 가운데 실수 " + mistakes + "번",
                                mistakes
                                        + (mistakes == 1 ? " mistake in " : " mistakes in ")
                                        + choices
                                        + (choices == 1 ? " choice" : " choices")));
        (everyChoice ? review.choices() : review.mistakes()).forEach(this::print);
        (everyChoice ? review.claims() : badClaims).forEach(this::print);
    }

    public static String inWords(List<MoveReason> reasons, Wording wording, CardFaces faces) {
        return faces.inLine(
                reasons.stream().map(reason -> reason.describe(wording)).collect(Collectors.joining("; ")));
    }

    private void print(ReviewedClaim claim) {
        int number = claim.moveCount() + 1;
        String made = terminal.say(number + "수째 ", "Move " + number + ", ")
                + (claim.claimed() ? terminal.say("뽕", "a claim") : terminal.say("뽕을 하지 않음", "a claim passed up"))
                + ": ";
        if (claim.cost().mean() == 0) {
            terminal.sentence("  ", made + terminal.say("최선", "the best"));
            return;
        }
        terminal.sentence("  ", made + cost(claim.cost(), claim.isMistake()));
        CommandPart.of(claim.view().rules()).listCards(claim.view(), terminal, this::cards);
    }

    private String cost(Estimate cost, boolean isMistake) {
        String figure = String.format(Locale.ROOT, "%.1f ± %.1f", cost.mean(), cost.standardError());
        return terminal.say(figure + "점 손해", "cost " + figure + " points")
                + (isMistake ? "" : terminal.say(" (오차 범위 안)", ", within the noise"));
    }

    private void print(ReviewedChoice<?> choice) {
        CommandPart game = CommandPart.of(choice.view().rules());
        int number = choice.moveCount() + 1;
        String made = terminal.say(number + "수째 ", "Move " + number + ", ") + game.inFull(choice.made(), faces) + ": ";
        if (choice.best().equals(choice.made())) {
            terminal.sentence("  ", made + terminal.say("최선", "the best"));
            return;
        }
        terminal.sentence("  ", made + cost(choice.cost(), choice.isMistake()));
        row(terminal.say("최선", "Best"), List.of(game.inFull(choice.best(), faces)));
        if (!choice.reasons().isEmpty()) {
            row(
                    terminal.say("까닭", "Why"),
                    List.of(inWords(choice.reasons(), terminal.wording().withNames(names), faces)
                            .split(" ", -1)));
        }
        game.listCards(choice.view(), terminal, this::cards);
    }

    private void cards(String label, Iterable<Card> cards) {
        List<String> names = new ArrayList<>();
        cards.forEach(card -> names.add(faces.inLine(card.toString())));
        row(label, names.isEmpty() ? List.of("-") : names);
    }

    private void row(String label, List<String> items) {
        terminal.fill(INDENT + Terminal.pad(label, MARGIN), INDENT + Terminal.pad("", MARGIN), items, " ");
    }
}
