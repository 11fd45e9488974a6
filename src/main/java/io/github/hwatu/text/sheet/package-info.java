/**
 * Reads typed score sheets. A line either says nothing ({@code Noise}, {@code Chat}, {@code Remark}), or has headings
 * ({@code Heading}), or is an entry or a row of a grid. The grammar of an entry is {@code EntryForm}, over the words of
 * {@code SheetWord}. A row is cut into {@code Cells}, each {@code Row} is one way to fit them to the
 * {@code GridColumns}, the {@code Grid} chooses among those, and {@code GridEntries} enters it as the entry that it
 * stands for. Not exported.
 */
@NullMarked
package io.github.hwatu.text.sheet;

import org.jspecify.annotations.NullMarked;
