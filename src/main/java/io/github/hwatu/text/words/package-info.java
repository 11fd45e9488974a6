/** Glossary, receipts and tables in Korean and English. Not exported. */
@NullMarked
package io.github.hwatu.text.words;

import org.jspecify.annotations.NullMarked;
