package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Cuts a line into the cells of a grid. */
final class Cells {
    /** What may part cells, from the surest to the least sure. Failing these, spaces do. */
    private static final String SEPARATORS = "|\t;,";

    private static final String DASHES = "-—―─‐‑‒ㅡ";

    /** With more commas that may mark thousands, or more cells in all the ways, only none and all are tried. */
    private static final int MOST_COMMAS_WEIGHED = 8;

    private static final int MOST_CELLS_WEIGHED = 16_384;

    private static final Pattern BEFORE_THOUSANDS = Pattern.compile("[-+₩￦\\\\$]{0,2}[0-9]{1,3}");
    private static final Pattern THOUSANDS = Pattern.compile("[0-9]{3}(?: ?(?:원|won))?");
    private static final Pattern SPACED_FIGURES = Pattern.compile("[0-9점원] +[-+₩]{0,2}[0-9]");

    /** A spreadsheet may show a whole number with decimals. */
    private static final Pattern NO_DECIMALS = Pattern.compile("(?<=[0-9])\\.00?$");

    private Cells() {}

    /** The separators that the line has, from the surest on. Commas among figures that spaces part are none. */
    static String separatorsOf(TypedLine line) {
        String row = line.untrimmed();
        StringBuilder found = new StringBuilder();
        for (int at = 0; at < SEPARATORS.length(); at++) {
            char separator = SEPARATORS.charAt(at);
            if (Line.skip(row, 0, c -> !is(c, separator)) < row.length()
                    && (separator != ',' || !hasSpacedFigures(line.text))) {
                found.append(separator);
            }
        }
        return found.toString();
    }

    private static boolean hasSpacedFigures(String text) {
        return text.indexOf(' ') >= 0 && SPACED_FIGURES.matcher(text).find(Noise.start(text, SheetNames.NONE));
    }

    /** The surest separator of the line, or a space. */
    static char separatorOf(TypedLine line) {
        String separators = separatorsOf(line);
        // A tab that only indents the line parts nothing.
        boolean isIndented = line.typed.indexOf('\t') < 0 && (separators.length() > 1 || line.text.indexOf(' ') >= 0);
        return ((isIndented ? separators.replace("\t", "") : separators) + " ").charAt(0);
    }

    private static boolean is(char typed, char separator) {
        return typed == separator || Text.fold(typed) == separator;
    }

    /** The cells between its surest separator. */
    static List<Cell> parted(TypedLine line) {
        return parted(line, separatorOf(line));
    }

    static List<Cell> parted(TypedLine line, char separator) {
        return cells(line, split(line, separator));
    }

    /** Each way to read a row in which some of the commas mark thousands, if its cells could then fit the columns. */
    static List<List<Cell>> withThousands(TypedLine line, List<Cell> apart, GridColumns columns) {
        List<String> texts = split(line, ',');
        List<Integer> commas = new ArrayList<>();
        for (int at = 1; at < texts.size(); at++) {
            if (THOUSANDS.matcher(texts.get(at)).matches()
                    && BEFORE_THOUSANDS
                            .matcher(Text.fold(texts.get(at - 1)).trim())
                            .matches()) {
                commas.add(at + apart.size() - texts.size());
            }
        }
        // Without a column for it, a row may have one figure more: its round's number.
        int fewestMarks = Cell.of(apart, Cell.Kind.FIGURE).size() - columns.kinds.size() - 1;
        int mostMarks = apart.size() - columns.players().size();
        boolean isWeighed = commas.size() <= MOST_COMMAS_WEIGHED && apart.size() << commas.size() <= MOST_CELLS_WEIGHED;
        List<List<Cell>> ways = new ArrayList<>();
        for (int marks = 1; marks < (isWeighed ? 1 << commas.size() : Math.min(2, 1 + commas.size())); marks++) {
            int count = isWeighed ? Integer.bitCount(marks) : commas.size();
            if (count < fewestMarks || count > mostMarks) {
                continue;
            }
            List<Cell> cells = new ArrayList<>(apart);
            for (int comma = commas.size() - 1; comma >= 0; comma--) {
                int at = commas.get(comma);
                if (!isWeighed || (marks >> comma) % 2 == 1) {
                    cells.set(at - 1, cell(line, cells.get(at - 1).typed + "," + cells.remove(at).typed));
                }
            }
            ways.add(cells);
        }
        return ways;
    }

    /** The texts between the separators. One in quotes may have a separator in it, as in a spreadsheet's file. */
    private static List<String> split(TypedLine line, char separator) {
        String row = separator == '\t' ? line.untrimmed() : line.untrimmed().trim();
        List<String> texts = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        boolean inQuotes = false;
        for (int at = 0; at < row.length(); at++) {
            char c = row.charAt(at);
            if (c == '"' && (inQuotes || (Noise.trim(text.toString()).isEmpty() && row.indexOf('"', at + 1) > 0))) {
                boolean isDoubled = inQuotes && row.startsWith("\"\"", at);
                text.append(isDoubled ? "\"" : "");
                at += isDoubled ? 1 : 0;
                inQuotes = isDoubled || !inQuotes;
            } else if (inQuotes || !is(c, separator)) {
                text.append(c);
            } else {
                texts.add(text.toString());
                text.setLength(0);
            }
        }
        texts.add(text.toString());
        if (separator == '|' && texts.size() > 2 && texts.get(0).isEmpty()) {
            // These bars frame the row.
            return texts.subList(1, texts.size() - (text.length() == 0 ? 1 : 0));
        }
        return separator == ' ' ? Lists.filter(texts, each -> !each.isEmpty()) : texts;
    }

    /** A label may stand before the first figure with no separator between them, as in "1판 700, -700". */
    private static List<Cell> cells(TypedLine line, List<String> texts) {
        List<Cell> cells = new ArrayList<>(Lists.map(texts, text -> cell(line, text)));
        if (!cells.isEmpty() && cells.get(0).is(Cell.Kind.WORDS)) {
            List<Cell> two = labelled(line, cells.get(0).text, SheetNames.NONE);
            if (two.size() == 2 && !two.get(0).isAnAmount() && two.get(1).is(Cell.Kind.FIGURE)) {
                cells.remove(0);
                cells.addAll(0, two);
            }
        }
        return cells;
    }

    static Cell cell(TypedLine line, String padded) {
        String typed = Noise.trim(padded.replace("**", ""));
        String text = Text.fold(typed);
        if (typed.isEmpty() || isDash(text)) {
            return Cell.of(line, typed.isEmpty() ? Cell.Kind.EMPTY : Cell.Kind.DASH, typed);
        }
        String whole = text.indexOf('.') < 0 ? text : NO_DECIMALS.matcher(text).replaceFirst("");
        if (Text.number(whole).isPresent()) {
            return new Cell(line, Cell.Kind.FIGURE, whole, Token.of(Token.Type.NUMBER, whole), false);
        }
        if (Noise.isALabel(whole)) {
            return Cell.of(line, Cell.Kind.LABEL, typed);
        }
        List<Cell> words = spaced(line, whole, 0, SheetNames.NONE);
        Cell last = words.isEmpty() ? null : words.get(words.size() - 1);
        if (last != null
                && last.is(Cell.Kind.FIGURE)
                && (words.size() == 1 || (words.size() == 2 && words.get(0).isBlank()))) {
            return new Cell(line, Cell.Kind.FIGURE, whole, last.figure, last.isSignUnclear || words.size() == 2);
        }
        boolean isTotal = text.equals("계")
                || (!Noise.hasDigit(text) && Token.has(Tokenizer.tokens(text, 0, SheetNames.NONE), SheetWord.TOTAL));
        return Cell.of(line, isTotal ? Cell.Kind.TOTAL : Cell.Kind.WORDS, typed);
    }

    /** The cells that spaces part, of which the first is all the dates and round's names that the text starts with. */
    static List<Cell> labelled(TypedLine line, String text, SheetNames names) {
        int end = Noise.start(text, names);
        // Dashes are cells, and a sign belongs to the figure after it.
        while (end > 0 && (DASHES + " +(₩￦\\$△▲▼").indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        String label = text.substring(0, end);
        List<Cell> cells = spaced(line, text, end, names);
        return Noise.isALabel(label) ? Lists.prepend(Cell.of(line, Cell.Kind.LABEL, label), cells) : cells;
    }

    /** The figures and dashes from a place on. From the first word that is neither, the rest is one cell. */
    static List<Cell> spaced(TypedLine line, String text, int from, SheetNames names) {
        List<Token> tokens = Tokenizer.tokens(text, from, names);
        List<Cell> cells = new ArrayList<>();
        int end = from;
        for (int at = 0; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            int start = Line.skip(text, end, c -> TypedLine.parts(c) || c == '|' || c == '"');
            addDashes(line, token.is(Token.Type.UNKNOWN) ? "" : token.marks, cells);
            at += token.isFigure() && at + 1 < tokens.size() && tokens.get(at + 1).word == SheetWord.POINTS ? 1 : 0;
            end = tokens.get(at).end;
            Token next = at + 1 < tokens.size() ? tokens.get(at + 1) : null;
            if (token.isFigure()
                    && (next == null || next.isFigure() || !next.marks.isEmpty() || next.word == SheetWord.AND)) {
                boolean isInBrackets = token.marks.endsWith("(") && text.startsWith(")", end);
                boolean isUnclear =
                        token.mayBeNegative() || isInBrackets || (next == null && text.startsWith("-", end));
                cells.add(new Cell(
                        line, Cell.Kind.FIGURE, text.substring(Math.min(start, token.start), end), token, isUnclear));
            } else if (token.word == SheetWord.TOTAL && next != null) {
                cells.add(Cell.of(line, Cell.Kind.TOTAL, token.text));
            } else if (token.word != SheetWord.AND) {
                cells.add(Cell.of(
                        line,
                        token.word == SheetWord.TOTAL ? Cell.Kind.TOTAL : Cell.Kind.WORDS,
                        text.substring(start)));
                return cells;
            }
        }
        addDashes(line, text.substring(end) + " ", cells);
        return cells;
    }

    /** Each dash that stands alone among the marks is a cell. */
    private static void addDashes(TypedLine line, String marks, List<Cell> cells) {
        for (int at = 0, end = TypedLine.endOfWord(marks, 0);
                end < marks.length();
                end = TypedLine.endOfWord(marks, at)) {
            if (isDash(marks.substring(at, end))) {
                cells.add(Cell.of(line, Cell.Kind.DASH, "-"));
            }
            at = end + 1;
        }
    }

    private static boolean isDash(String text) {
        return text.length() == 1 && DASHES.contains(text);
    }
}
