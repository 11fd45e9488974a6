package io.github.hwatu.text.json;

import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.game.support.NodeFaults;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A value in a text of JSON, or the place where one is missing. */
final class ParsedNode extends Node {
    private static final int MISSING = -1;

    private final Tokens tokens;
    private final int token;
    private final @Nullable ParsedNode parent;

    /** Its key in an object; null for an item of an array, which has an index. */
    private final @Nullable String key;

    private final int index;

    private final char first;

    /** In an object, the key after the last one that was found. Keys are mostly asked for in their order. */
    private int likely;

    private ParsedNode(Tokens tokens, int token, @Nullable ParsedNode parent, @Nullable String key, int index) {
        this.tokens = tokens;
        this.token = token;
        this.parent = parent;
        this.key = key;
        this.index = index;
        this.first = token == MISSING ? 'n' : tokens.first(token);
        this.likely = token + Tokens.SIZE;
    }

    static ParsedNode parse(String text) {
        return of(JsonParser.parse(text));
    }

    static ParsedNode of(Tokens tokens) {
        return new ParsedNode(tokens, 0, null, null, 0);
    }

    @Override
    public ParsedNode get(String name) {
        require(first() == '{', JsonFaults.AN_OBJECT);
        int found = tokens.find(name, likely, tokens.after(token));
        found = found != MISSING ? found : tokens.find(name, token + Tokens.SIZE, likely);
        likely = found != MISSING ? tokens.after(found) : likely;
        return new ParsedNode(tokens, found, this, name, 0);
    }

    @Override
    public List<String> keys() {
        return Lists.map(members(), ParsedNode::key);
    }

    @Override
    public int size() {
        require(first() == '{', JsonFaults.AN_OBJECT);
        return children() / 2;
    }

    /** Every value of this object, also where a key comes twice. */
    List<ParsedNode> members() {
        require(first() == '{', JsonFaults.AN_OBJECT);
        List<ParsedNode> members = new ArrayList<>();
        for (int name = token + Tokens.SIZE; name < tokens.after(token); name = tokens.after(name + Tokens.SIZE)) {
            members.add(new ParsedNode(tokens, name + Tokens.SIZE, this, tokens.string(name), 0));
        }
        return members;
    }

    String key() {
        return key == null ? "" : key;
    }

    @Override
    public List<ParsedNode> items(int fewest, int most) {
        int length = length();
        if (length < fewest || length > most) {
            Phrase allowed = fewest == most
                    ? Phrase.of(String.valueOf(most))
                    : new Phrase("from " + fewest + " to " + most, fewest + "~" + most);
            throw refused(NodeFaults.JSON_WRONG_LENGTH.of(length, allowed));
        }
        if (length == 0) {
            return List.of();
        }
        List<ParsedNode> items = new ArrayList<>(length);
        for (int item = token + Tokens.SIZE; items.size() < length; item = tokens.after(item)) {
            items.add(new ParsedNode(tokens, item, this, null, items.size()));
        }
        return items;
    }

    int length() {
        require(first() == '[', JsonFaults.AN_ARRAY);
        return children();
    }

    private int children() {
        int children = 0;
        for (int child = token + Tokens.SIZE; child < tokens.after(token); child = tokens.after(child)) {
            children++;
        }
        return children;
    }

    @Override
    public String text() {
        require(first() == '"', JsonFaults.A_STRING);
        return tokens.string(token);
    }

    @Override
    public Card card() {
        Card card = isMissing() ? null : CardCodes.at(tokens, token);
        if (card == null) {
            throw refused(NodeFaults.JSON_NO_CARD.of(Text.quote(text())));
        }
        return card;
    }

    @Override
    public long distinctCards() {
        require(first() == '[', JsonFaults.AN_ARRAY);
        long cards = NONE;
        for (int item = token + Tokens.SIZE; item < tokens.after(token); item += Tokens.SIZE) {
            Card card = CardCodes.at(tokens, item);
            if (card == null || hasAny(cards, Masks.of(card))) {
                return NOT_DISTINCT_CARDS;
            }
            cards = union(cards, Masks.of(card));
        }
        return cards;
    }

    @Override
    public boolean isText(String text) {
        require(first() == '"', JsonFaults.A_STRING);
        return tokens.is(token, text);
    }

    @Override
    public long whole() {
        require(first() == '-' || JsonParser.isDigit(first()), JsonFaults.A_WHOLE_NUMBER);
        OptionalLong number = WholeNumbers.read(tokens.text, tokens.start(token), tokens.end(token));
        require(number.isPresent(), JsonFaults.A_WHOLE_NUMBER);
        return number.getAsLong();
    }

    @Override
    public boolean flag() {
        require(first() == 't' || first() == 'f', JsonFaults.A_FLAG);
        return first() == 't';
    }

    @Override
    public boolean isMissing() {
        return token == MISSING;
    }

    @Override
    public boolean isAbsent() {
        return first() == 'n';
    }

    /** The first character, which tells its type. A missing value is like null. */
    char first() {
        return first;
    }

    /** A key is quoted unless it is a short word, since a stranger may have chosen it. */
    @Override
    public String path() {
        if (parent == null) {
            return "$";
        }
        if (key == null) {
            return parent.path() + "[" + index + "]";
        }
        return parent.path() + (key.matches("[A-Za-z-]{1,32}") ? "." + key : "[" + Text.quote(key) + "]");
    }

    void require(boolean isOfTheType, Phrase type) {
        if (!isOfTheType) {
            throw refused(isMissing() ? NodeFaults.JSON_KEY_MISSING.of() : NodeFaults.JSON_WRONG_TYPE.of(type));
        }
    }
}
