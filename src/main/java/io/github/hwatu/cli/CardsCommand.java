package io.github.hwatu.cli;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardKind;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Suit;
import io.github.hwatu.cli.support.Arguments;
import io.github.hwatu.cli.support.CardFaces;
import io.github.hwatu.cli.support.Command;
import io.github.hwatu.cli.support.Terminal;
import io.github.hwatu.text.Columns;
import io.github.hwatu.text.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** {@code hwatu cards}. */
final class CardsCommand implements Command {
    @Override
    public String name() {
        return "cards";
    }

    @Override
    public List<String> options() {
        return List.of();
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        arguments.operands(0);
        if (arguments.json()) {
            terminal.line(
                    Arrays.stream(Card.values()).map(CardsCommand::json).collect(Collectors.joining(",", "[", "]")));
            return OK;
        }
        CardFaces faces = new CardFaces(terminal, CardFaces.Style.CODES);
        List<List<String>> rows = new ArrayList<>();
        for (Suit suit : Suit.values()) {
            rows.add(row(
                    String.valueOf(suit.month()),
                    terminal.say(suit.koreanName(), suit.englishName()),
                    CardSet.ofMonth(suit.month()),
                    faces));
        }
        rows.add(row("", "", CardSet.ofKind(CardKind.JOKER), faces));
        terminal.out().print(Columns.align(rows));
        terminal.line("");
        terminal.sentence(
                "",
                terminal.say(
                        "G 광, Y 열끗, T 띠, S 쌍피, P와 Q 피. 같은 달끼리 맞춥니다. 국진은 열끗으로도 쌍피로도 셉니다. J1과 J2는 피 두 장, 규칙으로 넣는 J3은 석 장입니다.",
                        "G gwang (bright), Y yeolkkeut (animal), T tti (ribbon), S ssangpi (worth two pi), P and Q pi (junk). Cards match by month. Gukjin is a yeolkkeut or two pi. J1 and J2 are worth two pi; J3, a house rule, three."));
        return OK;
    }

    private static List<String> row(String month, String name, CardSet cards, CardFaces faces) {
        List<String> row = new ArrayList<>(List.of(month, name));
        cards.forEach(card -> row.add(faces.of(card)));
        return row;
    }

    private static String json(Card card) {
        return "{\"code\":\"" + card + "\",\"month\":" + (card.isJoker() ? "null" : String.valueOf(card.month()))
                + ",\"kind\":\""
                + card.kind().name().toLowerCase(Locale.ROOT) + "\",\"piWorth\":" + card.piWorth() + ",\"set\":"
                + card.scoringSet().map(set -> Json.quote(set.romanizedName())).orElse("null") + ",\"korean\":"
                + Json.quote(card.koreanName())
                + ",\"romanized\":" + Json.quote(card.romanizedName()) + ",\"english\":"
                + Json.quote(card.englishName()) + "}";
    }

    @Override
    public String help(Terminal terminal) {
        return terminal.say("""
                사용법: hwatu cards

                달마다 넉 장의 기호와 종류를 보여 줍니다.

                예:
                  hwatu cards --json
                """, """
                Usage: hwatu cards

                Shows each month's four cards, with their codes and kinds.

                Example:
                  hwatu cards --json
                """);
    }
}
