/** Common given names. Those that are also words, or begin well-known eponyms or hospitals, such as Mark and Dana, are left out. */
export const givenNames = new Set(
  `Aaron Abdul Abigail Adam Adrian Ahmad Ahmed Aisha Alan Albert Alejandro Alex Alexander Alexandra Alfred Ali Alice Alicia Alison
  Amanda Amelia Amir Amit Amy Ana Andrea Andrew Angela Anil Anita Anna Anne Anthony Antonio Arthur Ashley Barbara Barry Ben Benjamin
  Bernard Beth Betty Beverly Bob Bonnie Brandon Brenda Brian Bruce Carl Carlos Carmen Carol Caroline Carolyn Catherine Charles Charlotte
  Cheryl Chloe Chris Christina Christine Christopher Cindy Claire Clara Colin Connie Craig Cynthia Dan Daniel Danielle Dave David Deborah
  Debra Denise Dennis Derek Diana Diane Diego Donald Donna Doris Dorothy Douglas Edith Edna Edward Eileen Elaine Eleanor Elena Elizabeth
  Ellen Emily Emma Eric Erin Esther Ethan Eugene Eva Evelyn Fatima Fiona Frances Francis Francisco Fred Gary Geoffrey George Gerald Gloria
  Gordon Graham Greg Gregory Hannah Hans Harold Harry Hassan Heather Helen Henry Hiroshi Howard Ian Ibrahim Irene Isabel Isabella Ivan
  Jack Jacob Jacqueline James Jane Janet Janice Jason Javier Jean Jeff Jeffrey Jennifer Jenny Jeremy Jerry Jessica Jill Jim Joan Joanne
  Joe John Jonathan Jorge Jose José Joseph Joshua Joyce Juan Judith Judy Julia Julie Justin Karen Kate Katherine Kathleen Kathy Katie Keith
  Kelly Kenneth Kevin Kimberly Kyle Larry Laura Lauren Lawrence Leonard Leslie Liam Lillian Linda Lisa Lois Louis Louise Lucas Lucy Luis
  Luke Lynn Manuel Margaret Maria María Marie Marilyn Mario Martha Martin Mary Matthew Maureen Megan Melissa Michael Michelle Miguel Mike
  Mohamed Mohammad Mohammed Monica Muhammad Nancy Natalie Nathan Neil Nicholas Nicole Noah Nora Norma Norman Olga Oliver Olivia Omar Oscar
  Pamela Patricia Patrick Paul Paula Pedro Peggy Peter Philip Phyllis Pierre Priya Rachel Rahul Raj Ralph Ravi Raymond Rebecca Ricardo
  Richard Rita Robert Roberto Roger Ronald Rosa Roy Russell Ruth Ryan Sally Sam Samantha Samuel Sandra Sanjay Sara Sarah Scott Sean Sharon
  Sheila Shirley Simon Sofia Sophia Sophie Stanley Stephanie Stephen Steve Steven Stuart Sunita Susan Sylvia Teresa Terry Theresa Thomas
  Tim Timothy Tina Tom Tony Tracy Tyler Valerie Vanessa Victor Vincent Walter Wayne Wendy William Yusuf Yvonne Zoe`.split(
    /\s+/,
  ),
);
