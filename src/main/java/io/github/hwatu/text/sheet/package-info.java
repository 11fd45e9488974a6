/**
 * Reads typed score sheets. A line either says nothing ({@code Noise}, {@code Chat}, {@code Remark}), or has headings
 * ({@code Heading}), or is an entry. The grammar of an entry is {@code EntryForm}, over the words of {@code SheetWord}.
 * Not exported.
 */
@NullMarked
package io.github.hwatu.text.sheet;

import org.jspecify.annotations.NullMarked;
