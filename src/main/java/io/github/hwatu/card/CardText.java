package io.github.hwatu.card;

import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads the words that name cards: codes, the Korean names that people type, and the {@link LatinNames}. */
final class CardText {
    private static final List<String> MONTHS = List.of(
            "January",
            "February",
            "March",
            "April",
            "May",
            "June",
            "July",
            "August",
            "September",
            "October",
            "November",
            "December");
    private static final List<String> JOKER =
            List.of(CardKind.JOKER.koreanName(), CardKind.JOKER.romanizedName(), CardKind.JOKER.englishName());
    private static final Map<String, Predicate<Card>> KINDS = kinds();

    /** Each word, with the cards that it may mean: one, but for such as {@code 1피} and {@code 조커}. */
    private static final Map<String, CardSet> MEANINGS = meanings();

    private CardText() {}

    /**
     * The normalised name of each card in a text. A name in two words, such as "송학 광" or "조커 1", is joined into one.
     * One in Latin letters keeps its spaces, so that a refusal can quote it.
     */
    static List<String> words(String text) {
        if (Text.isTooLong(text)) {
            throw new HwatuFormatException(Faults.LINE_TOO_LONG.of());
        }
        List<String> typed = Text.words(text);
        List<String> names = new ArrayList<>();
        for (int at = 0; at < typed.size(); at++) {
            String word = typed.get(at);
            int latin = LatinNames.mayBegin(word) ? LatinNames.length(typed, at) : 1;
            if (latin > 1) {
                names.add(String.join(" ", typed.subList(at, at + latin)));
                at += latin - 1;
                continue;
            }
            String next = at + 1 < typed.size() ? typed.get(at + 1) : "";
            boolean numbered =
                    JOKER.contains(word) && MEANINGS.containsKey(word + next) && !isMonthAndKind(typed, at + 1);
            boolean joined = numbered || isMonthAndKind(typed, at);
            names.add(joined ? word + next : word);
            if (joined || isKindOf(word, next)) {
                at++;
            }
        }
        return names;
    }

    private static boolean isMonthAndKind(List<String> words, int at) {
        return at + 1 < words.size() && KINDS.containsKey(words.get(at + 1)) && Suit.named(words.get(at)) != null;
    }

    /** Whether a kind only repeats what a code says, as in "8Y 고도리". */
    private static boolean isKindOf(String code, String kind) {
        if (!KINDS.containsKey(kind) || MEANINGS.containsKey(kind)) {
            return false;
        }
        CardSet meant = MEANINGS.getOrDefault(code, CardSet.empty());
        return meant.size() == 1 && KINDS.get(kind).test(meant.first());
    }

    static Card exactCard(String text) {
        List<String> words = words(text);
        if (words.size() != 1) {
            throw new HwatuFormatException(CardFaults.CARD_NOT_ONE.of(Text.quote(text)));
        }
        CardSet meant = meanings(words.get(0));
        if (meant.size() > 1) {
            throw new HwatuFormatException(CardFaults.CARD_AMBIGUOUS.of(Text.quote(words.get(0)), meant));
        }
        return meant.first();
    }

    /** The cards that a normalised word may mean; at least one. */
    static CardSet meanings(String word) {
        CardSet meant = MEANINGS.get(LatinNames.mayBegin(word) ? LatinNames.joined(word) : word);
        if (meant == null) {
            throw new HwatuFormatException(whyNoCard(word));
        }
        return meant;
    }

    private static FaultMessage whyNoCard(String word) {
        String quoted = Text.quote(word);
        if (word.equals("삼광")) {
            return CardFaults.CARD_OR_SET.of(quoted);
        }
        return LatinNames.mayBegin(word)
                ? whyNoCard(quoted, LatinNames.joined(word), LatinNames::month, LatinNames.KINDS)
                : whyNoCard(quoted, word, Suit::named, KINDS);
    }

    private static FaultMessage whyNoCard(
            String quoted, String word, Function<String, @Nullable Suit> months, Map<String, Predicate<Card>> kinds) {
        for (Map.Entry<String, Predicate<Card>> kind : kinds.entrySet()) {
            int split = word.length() - kind.getKey().length();
            Suit suit = word.endsWith(kind.getKey()) ? months.apply(word.substring(0, split)) : null;
            if (suit != null) {
                return whyNotInMonth(
                        quoted,
                        suit.month(),
                        kind.getKey(),
                        CardSet.matching(kind.getValue()).first());
            }
        }
        Suit suit = months.apply(word);
        return suit != null
                ? CardFaults.CARD_MONTH_ONLY.of(quoted, CardSet.ofMonth(suit.month()))
                : CardFaults.CARD_UNKNOWN.of(quoted);
    }

    private static FaultMessage whyNotInMonth(String quoted, int month, String typedKind, Card ofWantedKind) {
        Phrase name = new Phrase(MONTHS.get(month - 1), month + "월");
        CardKind kind = ofWantedKind.kind();
        CardSet cards = CardSet.ofMonth(month);
        CardSet sameKind = cards.intersection(CardSet.ofKind(kind));
        if (sameKind.isEmpty()) {
            return CardFaults.CARD_NOT_IN_MONTH.of(
                    quoted,
                    name,
                    kind == CardKind.PI ? CardFaults.PLAIN_PI : new Phrase(kind.romanizedName(), kind.koreanName()),
                    cards);
        }
        if (kind != CardKind.TTI) {
            return CardFaults.CARD_NOT_IN_MONTH.of(quoted, name, typedKind, cards);
        }
        Card ribbon = sameKind.first();
        Phrase set = ribbon.scoringSet()
                .map(its -> CardFaults.A_RIBBON_OF.with(new Phrase(its.romanizedName(), its.koreanName())))
                .orElse(CardFaults.A_RIBBON_OF_NO_SET);
        return CardFaults.CARD_OTHER_RIBBON.of(quoted, name, set, ribbon);
    }

    private static Map<String, Predicate<Card>> kinds() {
        Map<String, Predicate<Card>> kinds = new LinkedHashMap<>();
        for (char letter : "GYTSPQ".toCharArray()) {
            kinds.put(String.valueOf(Text.fold(letter)), card -> card.toString().endsWith(String.valueOf(letter)));
        }
        for (CardKind kind : EnumSet.range(CardKind.GWANG, CardKind.PI)) {
            kinds.put(kind.koreanName(), card -> card.kind() == kind);
        }
        kinds.put("열", card -> card.kind() == CardKind.YEOLKKEUT);
        for (ScoringSet set : ScoringSet.values()) {
            kinds.put(set.koreanName(), card -> card.isIn(set));
        }
        kinds.put("국진", card -> card == Card.SEP_GUKJIN);
        return kinds;
    }

    private static Map<String, CardSet> meanings() {
        Map<String, CardSet> meanings = new HashMap<>();
        addMonthsWithKinds(meanings, Suit::spellings, KINDS);
        addMonthsWithKinds(meanings, LatinNames::spellings, LatinNames.KINDS);
        CardSet jokers = CardSet.ofKind(CardKind.JOKER);
        jokers.forEach(joker -> meanings.put(Text.normalize(joker.toString()), CardSet.of(joker)));
        for (String word : JOKER) {
            meanings.put(word, jokers);
            jokers.forEach(joker -> meanings.put(word + joker.toString().substring(1), CardSet.of(joker)));
        }
        meanings.put("쓰리피", CardSet.of(Card.JOKER_3));
        meanings.put("국진", CardSet.of(Card.SEP_GUKJIN));
        meanings.put("gukjin", CardSet.of(Card.SEP_GUKJIN));
        meanings.put("일광", CardSet.of(Card.JAN_GWANG));
        meanings.put("팔광", CardSet.of(Card.AUG_GWANG));
        return meanings;
    }

    private static void addMonthsWithKinds(
            Map<String, CardSet> meanings, Function<Suit, List<String>> months, Map<String, Predicate<Card>> kinds) {
        kinds.forEach((kind, test) -> {
            CardSet ofKind = CardSet.matching(test);
            for (Suit suit : Suit.values()) {
                CardSet meant = ofKind.intersection(CardSet.ofMonth(suit.month()));
                if (!meant.isEmpty()) {
                    months.apply(suit).forEach(month -> meanings.put(month + kind, meant));
                }
            }
        });
    }
}
