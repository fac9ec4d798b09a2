title: A Japanese translation that says what its original does.
language: ja
parent: en-2024-07-30
translates: en-2024-07-30
