package io.github.hwatu.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.lines.LineReader;
import io.github.hwatu.text.sheet.SheetReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;

/**
 * Reads a score sheet as a person types it, in Korean or English:
 *
 * <pre>
 * 고스톱
 * 사람 엄마 아빠 막내
 * 점당 100
 * 엄마 5점 1고, 아빠 피박
 * 나가리
 * </pre>
 *
 * <p>It may also be a grid with a column for each player, such as a spreadsheet's CSV file.
 *
 * <p>Each line is read, or is read with one of the sheet's {@link Sheet#warnings() warnings}, or refuses the sheet.
 * Show the warnings to the person who typed it before any money moves. The limits are those of a record. The manual's
 * page on score sheets has every word.
 */
public final class Sheets {
    private Sheets() {}

    /**
     * Returns the sheet: a {@link ScoreSheet}, or for 뽕 a {@link io.github.hwatu.table.PpongSheet}.
     *
     * @throws HwatuFormatException with the line, the cause and the likely fix
     */
    public static Sheet read(String text) {
        return LineReader.read(text, SheetReader::read);
    }

    /**
     * As {@link #read(String)}, from bytes in UTF-8, with or without a byte order mark. The caller closes the stream.
     *
     * @throws IOException if the stream fails
     */
    public static Sheet read(InputStream in) throws IOException {
        return read(in, UTF_8);
    }

    /**
     * As {@link #read(InputStream)}, in this encoding. Java's name for the Korean code page of Windows is
     * {@code MS949}.
     *
     * @throws IOException if the stream fails
     */
    public static Sheet read(InputStream in, Charset encoding) throws IOException {
        return SheetReader.read(LineReader.of(in, encoding));
    }

    /**
     * Reads an amount of coins as a sheet would, for a field in which a person types one: {@code 5,000}, {@code 5천원} or
     * {@code 1.5만}.
     *
     * @throws HwatuFormatException unless all of the text is one whole amount
     */
    public static long readAmount(String text) {
        return SheetReader.amount(text);
    }
}
