package io.github.hwatu.cli;

import io.github.hwatu.bot.Review;
import io.github.hwatu.bot.ReviewedChoice;
import io.github.hwatu.card.Card;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Prints a seat's review for a person: each choice with what it cost, and the cards that it was made from. */
final class ReviewReport {
    private static final String INDENT = "     ";
    private static final int MARGIN = 7;

    private final CardFaces faces;
    private final Terminal terminal;

    ReviewReport(CardFaces faces) {
        this.faces = faces;
        this.terminal = faces.terminal;
    }

    void print(String name, Review<?> review, boolean everyChoice) {
        int choices = review.choices().size();
        int mistakes = review.mistakes().size();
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
    }

    private void print(ReviewedChoice<?> choice) {
        CommandPart game = CommandPart.of(choice.view().rules());
        int number = choice.moveCount() + 1;
        String made = terminal.say(number + "수째 ", "Move " + number + ", ") + game.inFull(choice.made(), faces) + ": ";
        if (choice.best().equals(choice.made())) {
            terminal.sentence("  ", made + terminal.say("최선", "the best"));
            return;
        }
        String cost = String.format(
                Locale.ROOT, "%.1f ± %.1f", choice.cost().mean(), choice.cost().standardError());
        terminal.sentence(
                "  ",
                made
                        + terminal.say(cost + "점 손해", "cost " + cost + " points")
                        + (choice.isMistake() ? "" : terminal.say(" (오차 범위 안)", ", within the noise")));
        row(terminal.say("최선", "Best"), List.of(game.inFull(choice.best(), faces)));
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
