% What the edition tells the rules

#defined provision/1.  % provision(Name): in force, whether the text states it or a gap borrows it
#defined assumed/1.    % assumed(Name): borrowed, because the text is silent
#defined clause_of/2.  % clause_of(Name, Clause), for what is borrowed
#defined written/3.    % written(Step, Sentence, Place): where the text has each step of the leaving procedure
