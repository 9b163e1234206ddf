# What went wrong in typing or saving a record. Most follow a `fault-` message.

slip-cut-short = It is empty or cut short: download or copy it again.
slip-fence = Remove the backticks around it, left from a chat message.
slip-comment = Remove the comment there: JSON has none.
slip-comma = Remove the comma after the last item.
slip-quotes = Use straight double quotes (").
slip-space = An invisible character is there: type the spaces again.
slip-rich-text = It is rich text: save it as plain text.
slip-cut-letters = A cut has accents or other special letters, which saving in another encoding can change: check it against the lobby's, or download the record again.
slip-old-encoding = The file isn't in UTF-8, so it was read as Windows-1252, and accented letters may be wrong. Save it as UTF-8.
