field: Biology
origin: model-written
skills:
- name: Biology
  description: The study of living things and how they work.
  aliases: [biological sciences]
  in_context: [life sciences]
  roles: [biologist]
- name: Human biology
  description: How the human body is built, works and reproduces.
  broader: [Biology]
- name: Cell biology
  description: The structure and workings of living cells.
  aliases: [cellular biology, cell structure, cell function, cellular processes, eukaryotic cells, cell physiology, cell and molecular biology, molecular cell biology]
  roles: [cell biologist]
  broader: [Biology]
  requires: [Biology, Chemistry]
- name: Cell division
  description: How cells copy themselves and form gametes.
  aliases: [mitosis, meiosis, cell cycle]
  broader: [Cell biology]
  requires: [Biology]
- name: Cell signaling
  description: How cells receive and relay chemical messages.
  aliases: [signal transduction, signaling pathways, cell signalling, signalling pathways, cell communication]
  broader: [Cell biology]
  requires: [Cell biology, Biochemistry]
- name: Cell membranes
  description: Lipid barriers and the movement of substances across them.
  aliases: [membrane transport, biological membranes, membrane proteins, ion channels]
  broader: [Cell biology]
  requires: [Biology]
- name: Cytoskeleton
  description: Protein filaments that shape and move cells.
  aliases: [microtubules, molecular motors]
  broader: [Cell biology]
  requires: [Cell biology]
- name: Stem cell biology
  description: Cells that renew themselves and form specialized tissues.
  aliases: [stem cells, iPSC, regenerative medicine, organoids]
  broader: [Cell biology]
  requires: [Cell biology]
- name: Cancer biology
  description: How cells escape control and form tumors.
  aliases: [tumor biology, oncogenes, carcinogenesis, tumorigenesis, tumor suppressors, biology of cancer]
  broader: [Cell biology]
  requires: [Cell biology, Genetics]
- name: Developmental biology
  description: How an organism grows from a single cell.
  aliases: [morphogenesis]
  broader: [Biology]
  requires: [Cell biology, Genetics]
- name: Molecular biology
  description: How DNA, RNA and proteins carry out life's instructions.
  aliases: [molecular genetics, central dogma, molecular techniques]
  roles: [molecular biologist]
  broader: [Biology]
  requires: [Biology, Chemistry]
- name: Nucleic acids
  description: The structure and chemistry of DNA and RNA.
  aliases: [DNA structure, RNA structure]
  in_context: [DNA, RNA]
  except: [our DNA]
  broader: [Molecular biology]
  requires: [Biology]
- name: DNA replication
  description: How cells copy and repair their genetic material.
  aliases: [DNA recombination]
  broader: [Molecular biology]
  requires: [Nucleic acids]
- name: Gene expression
  description: How genes are read and switched on or off.
  in_context: [transcription]
  broader: [Molecular biology]
  requires: [Nucleic acids]
- name: Protein synthesis
  description: How ribosomes build proteins from messenger RNA.
  aliases: [genetic code, ribosomes]
  in_context: [translation]
  broader: [Molecular biology]
  requires: [Nucleic acids]
- name: Epigenetics
  description: Heritable changes in gene activity without sequence change.
  aliases: [DNA methylation, epigenomics]
  broader: [Molecular biology]
  requires: [Gene expression]
- name: Biochemistry
  description: The chemistry of the molecules and reactions of life.
  aliases: [biological chemistry]
  in_context: [biochemical]
  roles: [biochemist]
  broader: [Biology]
  requires: [Organic chemistry, Biology]
- name: Protein structure
  description: How amino acid chains fold into working shapes.
  aliases: [protein folding, protein chemistry, protein function, structure and function of proteins]
  in_context: [amino acids]
  broader: [Biochemistry]
  requires: [Organic chemistry]
- name: Enzymology
  description: How enzymes speed up and regulate reactions.
  aliases: [enzyme kinetics, enzyme mechanisms, enzyme catalysis]
  in_context: [enzymes]
  broader: [Biochemistry]
  requires: [Protein structure]
- name: Metabolism
  description: The reactions that supply cells with energy and materials.
  aliases: [metabolic pathways, metabolic regulation]
  broader: [Biochemistry]
  requires: [Biology, Chemistry]
- name: Genetics
  description: How traits are inherited and genes vary.
  aliases: [heredity, genetic analysis, general genetics]
  except: [disability or genetics, 'disability, genetics', 'genetics, disability', 'genetics, protected', 'age, genetics', 'status, genetics', 'genetics, gender', 'genetics, veteran', 'genetics, pregnancy', genetics or any]
  roles: [geneticist]
  broader: [Biology]
  requires: [Biology]
- name: Human genetics
  description: Inheritance and genetic disease in people.
  aliases: [medical genetics, genetic disorders, genetic diseases, genetic testing, clinical genetics]
  except: [genetic testing results]
  roles: [genetic counselor]
  broader: [Genetics]
  requires: [Genetics]
- name: Population genetics
  description: How gene frequencies change within populations.
  aliases: [genetic drift, Hardy-Weinberg, genetic variation, evolutionary genetics]
  broader: [Genetics]
  requires: [Genetics, Evolutionary biology]
- name: Quantitative genetics
  description: Linking many genes to measurable traits.
  aliases: [statistical genetics, genetic mapping, gene mapping, genome-wide association, GWAS, QTL, heritability]
  broader: [Genetics]
  requires: [Genetics, Statistics]
- name: Cytogenetics
  description: The study of chromosomes and their abnormalities.
  aliases: [karyotyping]
  roles: [cytogenetic technologist]
  broader: [Genetics]
  requires: [Genetics, Cell division]
- name: Genomics
  description: Studying whole genomes and their function.
  aliases: [genomic, functional genomics]
  in_context: [genomes]
  broader: [Genetics]
  requires: [Genetics, Molecular biology]
- name: Transcriptomics
  description: Measuring all the RNA that cells produce.
  aliases: [RNA-seq, RNA sequencing, microarrays]
  broader: [Genomics]
  requires: [Gene expression]
- name: Proteomics
  description: Measuring proteins and metabolites on a large scale.
  aliases: [proteome]
  broader: [Biochemistry]
  requires: [Biochemistry]
- name: Bioinformatics
  description: Analyzing biological data with computers.
  aliases: [computational biology, computational genomics, genomic data analysis, omics data, multi-omics]
  roles: [bioinformatician, computational biologist]
  broader: [Biology]
  requires: [Molecular biology, Programming, Statistics]
- name: Sequence alignment
  description: Comparing DNA or protein sequences to find similarity.
  aliases: [biological sequence analysis]
  in_context: [BLAST, sequence analysis]
  broader: [Bioinformatics]
  requires: [Molecular biology]
- name: Systems biology
  description: Modeling networks of interacting genes, proteins and cells.
  aliases: [biological networks, quantitative biology]
  broader: [Biology]
  requires: [Molecular biology, Differential equations]
- name: Microbiology
  description: The study of bacteria, viruses and other microbes.
  aliases: [microorganisms, microbes, microbiological, microbial, general microbiology, microbiology for health sciences]
  roles: [microbiologist]
  broader: [Biology]
  requires: [Biology]
- name: Bacteriology
  description: The structure, growth and genetics of bacteria.
  in_context: [bacteria, prokaryotes]
  broader: [Microbiology]
  requires: [Biology]
- name: Virology
  description: How viruses replicate and cause disease.
  aliases: [viral replication, viral pathogenesis]
  in_context: [viruses]
  roles: [virologist]
  broader: [Microbiology]
  requires: [Microbiology, Molecular biology]
- name: Mycology
  description: The biology of molds, yeasts and mushrooms.
  aliases: [fungal biology]
  in_context: [fungi]
  broader: [Microbiology]
  requires: [Biology]
- name: Parasitology
  description: Organisms that live on or in hosts.
  aliases: [parasitic diseases]
  in_context: [parasites]
  broader: [Microbiology]
  requires: [Biology]
- name: Microbial ecology
  description: How microbial communities live in hosts and environments.
  aliases: [microbial communities, biofilms]
  broader: [Microbiology]
  requires: [Microbiology]
- name: Medical microbiology
  description: How microbes cause disease and are identified.
  aliases: [clinical microbiology, microbial pathogenesis, bacterial pathogenesis, host-pathogen interactions]
  broader: [Microbiology]
  requires: [Microbiology]
- name: Immunology
  description: How the body defends itself against disease.
  aliases: [immune system, immune response, immunobiology]
  roles: [immunologist]
  broader: [Biology]
  requires: [Cell biology]
- name: Evolutionary biology
  description: How species change and diverge over generations.
  aliases: [evolutionary theory, biological evolution, evolutionary processes, ecology and evolution, macroevolution, organic evolution]
  in_context: [evolution]
  broader: [Biology]
  requires: [Biology]
- name: Phylogenetics
  description: Classifying organisms and reconstructing their family trees.
  aliases: [phylogeny, phylogenetic]
  broader: [Evolutionary biology]
  requires: [Evolutionary biology]
- name: Ecology
  description: How organisms interact with each other and their surroundings.
  aliases: [ecological principles, ecological processes, environmental biology, general ecology]
  roles: [ecologist]
  broader: [Biology]
  requires: [Biology]
- name: Population ecology
  description: How populations grow, shrink and interact.
  aliases: [population dynamics, population biology]
  broader: [Ecology]
  requires: [Ecology]
- name: Ecosystem ecology
  description: Flows of energy and nutrients through living systems.
  aliases: [nutrient cycling, ecosystem services, terrestrial ecosystems, biomes]
  in_context: [ecosystems]
  broader: [Ecology]
  requires: [Ecology]
- name: Conservation biology
  description: Protecting species and habitats from loss.
  aliases: [endangered species, habitat conservation]
  roles: [conservation biologist]
  broader: [Ecology]
  requires: [Ecology]
- name: Ecological restoration
  description: Returning damaged habitats to health.
  aliases: [restoration ecology, habitat restoration, revegetation, wetland restoration]
  roles: [restoration planner]
  broader: [Ecology]
  requires: [Ecology]
- name: Field biology
  description: Surveying and sampling organisms where they live.
  aliases: [field ecology, biological surveys, wildlife surveys, vegetation sampling, biological monitoring]
  broader: [Ecology]
  requires: [Biology]
- name: Marine biology
  description: The life of oceans and coasts.
  aliases: [marine ecology, marine organisms, marine life, marine ecosystems, coral reefs, marine mammals]
  roles: [marine biologist]
  broader: [Biology]
  requires: [Biology]
- name: Freshwater ecology
  description: The life of lakes, rivers and wetlands.
  aliases: [limnology, aquatic ecology, aquatic biology, aquatic ecosystems, stream ecology]
  roles: [water biologist]
  broader: [Ecology]
  requires: [Ecology]
- name: Biogeography
  description: Where species live and why.
  aliases: [species distributions]
  broader: [Ecology]
  requires: [Ecology]
- name: Zoology
  description: The structure, diversity and lives of animals.
  aliases: [animal biology, animal diversity, general zoology]
  roles: [zoologist]
  broader: [Biology]
  requires: [Biology]
- name: Vertebrate biology
  description: The biology of fishes, amphibians, reptiles, birds and mammals.
  aliases: [vertebrate zoology, biology of vertebrates, vertebrate evolution, vertebrate natural history, marine vertebrates]
  broader: [Zoology]
  requires: [Biology]
- name: Entomology
  description: The biology of insects and their relatives.
  aliases: [insect biology, arthropods]
  in_context: [insects]
  roles: [entomologist]
  broader: [Zoology]
  requires: [Biology]
- name: Animal behavior
  description: Why and how animals act as they do.
  aliases: [ethology, animal behaviour]
  broader: [Zoology]
  requires: [Biology]
- name: Animal physiology
  description: How animal bodies function in different environments.
  aliases: [comparative physiology]
  broader: [Zoology]
  requires: [Biology]
- name: Botany
  description: The structure, diversity and lives of plants.
  aliases: [plant biology, plant science, plant diversity, general botany]
  roles: [botanist]
  broader: [Biology]
- name: Plant physiology
  description: How plants grow, feed and respond.
  aliases: [plant hormones, plant growth and development]
  broader: [Botany]
  requires: [Botany]
- name: Neuroscience
  description: How nervous systems produce sensation, thought and action.
  aliases: [neurobiology, brain function]
  in_context: [nervous system]
  roles: [neuroscientist]
  broader: [Biology]
  requires: [Biology]
- name: Neurophysiology
  description: How nerve cells generate and pass signals.
  aliases: [action potentials, patch clamp, cellular neuroscience]
  in_context: [electrophysiology]
  broader: [Neuroscience]
  requires: [Cell biology]
- name: Neuroanatomy
  description: The structure of the brain, spinal cord and nerves.
  aliases: [brain anatomy, brain structure]
  broader: [Neuroscience]
  requires: [Anatomy]
- name: Computational neuroscience
  description: Mathematical models of neurons and brain circuits.
  aliases: [neural coding, theoretical neuroscience]
  broader: [Neuroscience]
  requires: [Neuroscience, Linear algebra]
- name: Neuroimaging
  description: Recording the structure and activity of living brains.
  aliases: [fMRI, brain imaging, EEG, electroencephalography]
  broader: [Neuroscience]
  requires: [Neuroscience]
- name: Biotechnology
  description: Using cells and biomolecules to make useful products.
  aliases: [biotechnological]
  roles: [biotechnologist]
  broader: [Biology]
  requires: [Molecular biology]
- name: Genetic engineering
  description: Deliberately changing an organism's DNA.
  aliases: [transgenic]
  broader: [Biotechnology]
  requires: [Molecular biology, Genetics]
- name: Synthetic biology
  description: Designing new biological parts and pathways.
  aliases: [metabolic engineering, genetic circuits]
  broader: [Biotechnology]
  requires: [Genetic engineering]
- name: Biology laboratory techniques
  description: Everyday bench methods for biological experiments.
  aliases: [wet lab, pipetting, centrifugation, buffer preparation, biology laboratory, biology lab, biotechnology laboratory, molecular biology laboratory, laboratory methods in biotechnology]
  roles: [biological technician, biology research associate]
  broader: [Biology]
- name: Polymerase chain reaction
  description: Copying chosen stretches of DNA for analysis.
  aliases: [PCR, qPCR, RT-PCR, primer design]
  broader: [Biology laboratory techniques]
  requires: [Nucleic acids]
- name: Molecular cloning
  description: Building and copying recombinant DNA.
  aliases: [recombinant DNA, plasmids, gene cloning, DNA cloning, restriction enzymes, mutagenesis]
  in_context: [cloning]
  broader: [Biology laboratory techniques]
  requires: [Molecular biology]
- name: Nucleic acid extraction
  description: Isolating DNA or RNA from samples.
  aliases: [DNA extraction, RNA extraction, DNA isolation, RNA isolation, DNA purification]
  broader: [Biology laboratory techniques]
  requires: [Nucleic acids]
- name: DNA sequencing
  description: Reading the order of bases in DNA.
  aliases: [next-generation sequencing, NGS, Sanger sequencing, genome sequencing, high-throughput sequencing, genotyping]
  broader: [Biology laboratory techniques]
  requires: [Molecular biology]
- name: Gel electrophoresis
  description: Separating DNA or proteins by size in a gel.
  aliases: [electrophoresis, SDS-PAGE]
  broader: [Biology laboratory techniques]
  requires: [Biology]
- name: Immunoassays
  description: Detecting molecules with antibodies.
  aliases: [ELISA, immunoprecipitation]
  broader: [Biology laboratory techniques]
  requires: [Biology laboratory techniques]
- name: Cell culture
  description: Growing and maintaining cells in the laboratory.
  aliases: [tissue culture, mammalian cell culture]
  broader: [Biology laboratory techniques]
  requires: [Cell biology]
- name: Flow cytometry
  description: Counting and sorting cells by their optical signals.
  aliases: [FACS, cell sorting]
  broader: [Biology laboratory techniques]
  requires: [Cell biology]
- name: Microscopy
  description: Examining small specimens with microscopes.
  aliases: [light microscopy]
  in_context: [microscopes]
  broader: [Biology laboratory techniques]
- name: Protein purification
  description: Producing and isolating proteins for study.
  aliases: [protein expression, recombinant proteins, protein characterization]
  broader: [Biology laboratory techniques]
  requires: [Biochemistry]
- name: Assay development
  description: Designing tests that measure biological activity.
  aliases: [bioassays, cell-based assays, biochemical assays, assay validation]
  broader: [Biology laboratory techniques]
  requires: [Biochemistry]
- name: Microbial culture
  description: Growing, staining and identifying microbes.
  aliases: [bacterial culture, Gram stain, Gram staining, culturing microorganisms, microbiological techniques, bacterial identification]
  broader: [Biology laboratory techniques]
  requires: [Biology]
- name: Laboratory animal science
  description: Caring for and studying animals in research.
  aliases: [in vivo studies, mouse models, laboratory animals, IACUC]
  broader: [Biology laboratory techniques]
  requires: [Biology]
- name: Biosafety
  description: Containing biological hazards in the laboratory.
  aliases: [biological safety, BSL-2]
  in_context: [biohazards]
  broader: [Biology laboratory techniques]
- name: Organelles
  description: The compartments that divide up a cell's work.
  aliases: [mitochondria, endoplasmic reticulum, protein trafficking, membrane trafficking, protein sorting, chloroplasts]
  broader: [Cell biology]
  requires: [Biology]
- name: Cell death
  description: How cells age, recycle themselves and die.
  aliases: [apoptosis, autophagy, programmed cell death]
  broader: [Cell biology]
  requires: [Cell biology]
- name: Cell adhesion and migration
  description: How cells stick together and move through tissue.
  aliases: [cell adhesion, cell migration, extracellular matrix, cell motility, mechanobiology]
  broader: [Cell biology]
  requires: [Cell biology]
- name: Cell differentiation
  description: How cells take on specialized roles.
  aliases: [cell fate, cellular differentiation, pattern formation in embryos]
  broader: [Developmental biology]
  requires: [Gene expression]
- name: Embryology
  description: How embryos form tissues and organs.
  aliases: [embryonic development, embryogenesis, gastrulation, organogenesis]
  broader: [Developmental biology]
  requires: [Biology]
- name: DNA repair and mutation
  description: How genetic damage arises and is corrected.
  aliases: [DNA repair, DNA damage, genetic mutations, genome stability, homologous recombination]
  broader: [Molecular biology]
  requires: [DNA replication]
- name: RNA biology
  description: How RNA is processed and regulates genes.
  aliases: [RNA processing, RNA splicing, non-coding RNA, microRNA, RNA interference, RNAi, siRNA]
  broader: [Molecular biology]
  requires: [Gene expression]
- name: Gene regulation
  description: How cells control which genes are active.
  aliases: [transcriptional regulation, transcription factors, regulation of gene expression, operons, gene regulatory networks]
  broader: [Molecular biology]
  requires: [Gene expression]
- name: Biomolecules
  description: The carbohydrates, lipids and proteins that make up cells.
  aliases: [biological macromolecules, carbohydrates, lipids, biological molecules]
  broader: [Biochemistry]
  requires: [Chemistry]
- name: Cellular respiration
  description: How cells release energy from food.
  aliases: [glycolysis, citric acid cycle, Krebs cycle, oxidative phosphorylation, bioenergetics]
  broader: [Metabolism]
  requires: [Biology]
- name: Photosynthesis
  description: How plants turn light into chemical energy.
  aliases: [Calvin cycle, carbon fixation, photosynthetic]
  broader: [Plant physiology]
  requires: [Biology]
- name: Structural biology
  description: Determining the three-dimensional shapes of biomolecules.
  aliases: [cryo-EM, protein crystallography, macromolecular structure, cryo-electron microscopy, protein structure prediction, AlphaFold]
  broader: [Biochemistry]
  requires: [Protein structure]
- name: Metabolomics
  description: Measuring the small molecules in cells.
  aliases: [lipidomics, metabolite profiling, metabolic flux]
  broader: [Biochemistry]
  requires: [Metabolism]
- name: Mendelian inheritance
  description: How single genes pass from parents to offspring.
  aliases: [Mendelian genetics, patterns of inheritance, pedigree analysis, transmission genetics, genetic linkage, classical genetics]
  broader: [Genetics]
  requires: [Cell division]
- name: Genetic counseling
  description: Explaining inherited risks and tests to families.
  aliases: [genetic risk assessment, prenatal diagnosis]
  roles: [genetic counselor]
  broader: [Human genetics]
  requires: [Human genetics, Counseling skills]
- name: Microbial genetics
  description: How bacteria and their viruses exchange and regulate genes.
  aliases: [bacterial genetics, horizontal gene transfer, bacteriophages]
  broader: [Microbiology]
  requires: [Microbiology, Genetics]
- name: Microbial physiology
  description: How microbes grow and obtain energy.
  aliases: [microbial metabolism, microbial growth, bacterial growth, bacterial physiology]
  broader: [Microbiology]
  requires: [Microbiology, Biochemistry]
- name: Microbiome science
  description: The microbial communities living in and on hosts.
  aliases: [microbiome, microbiota, metagenomics]
  broader: [Microbial ecology]
  requires: [Microbiology]
- name: Industrial microbiology
  description: Using and controlling microbes in manufacturing.
  aliases: [applied microbiology, microbial biotechnology, bioburden, sterility testing, endotoxin testing]
  broader: [Microbiology]
  requires: [Microbiology]
- name: Innate immunity
  description: The body's fast, general defenses against infection.
  aliases: [innate immune, inflammatory response, macrophages, cytokines]
  broader: [Immunology]
  requires: [Cell biology]
- name: Adaptive immunity
  description: How lymphocytes recognize and remember specific threats.
  aliases: [adaptive immune, T cells, lymphocytes, antibodies, antigen presentation, humoral immunity]
  broader: [Immunology]
  requires: [Cell biology]
- name: Immunotherapy
  description: Directing the immune system against disease.
  aliases: [immuno-oncology, monoclonal antibodies, antibody engineering, cancer immunology]
  broader: [Immunology]
  requires: [Adaptive immunity]
- name: Natural selection
  description: How heritable advantages spread through populations.
  aliases: [sexual selection, evolutionary adaptation]
  in_context: [Darwinian]
  broader: [Evolutionary biology]
  requires: [Biology]
- name: Speciation
  description: How new species arise and lineages diversify.
  aliases: [adaptive radiation, origin of species]
  broader: [Evolutionary biology]
  requires: [Natural selection]
- name: Molecular evolution
  description: How genes and genomes change over time.
  aliases: [genome evolution, comparative genomics, molecular clocks, phylogenomics]
  broader: [Evolutionary biology]
  requires: [Genetics, Natural selection]
- name: Origin of life
  description: How life began and where else it might exist.
  aliases: [origins of life, prebiotic chemistry]
  broader: [Evolutionary biology]
- name: Biodiversity
  description: The variety of life and how it is measured.
  aliases: [biological diversity, species diversity, diversity of life, species richness]
  broader: [Ecology]
- name: Community ecology
  description: How species living together affect one another.
  aliases: [species interactions, food webs, ecological succession, mutualism]
  in_context: [symbiosis, predation]
  broader: [Ecology]
  requires: [Ecology]
- name: Behavioral ecology
  description: How behavior helps animals survive and reproduce.
  aliases: [foraging behavior, mating systems, sociobiology, animal communication]
  broader: [Animal behavior]
  requires: [Natural selection, Ecology]
- name: Landscape ecology
  description: How the pattern of habitats shapes living things.
  aliases: [habitat fragmentation, spatial ecology, urban ecology]
  broader: [Ecology]
  requires: [Ecology]
- name: Plant ecology
  description: How plants respond to their surroundings and each other.
  aliases: [plant communities, vegetation ecology, grassland ecology]
  broader: [Ecology]
  requires: [Ecology, Botany]
- name: Tropical ecology
  description: The life of rainforests and other tropical habitats.
  aliases: [tropical biology, tropical forests, rainforests, tropical ecosystems]
  broader: [Ecology]
  requires: [Ecology]
- name: Wetland science
  description: How marshes and swamps work and are protected.
  aliases: [wetland ecology, wetland delineation]
  in_context: [wetlands]
  broader: [Ecology]
  requires: [Ecology]
- name: Invasive species management
  description: Controlling organisms that spread beyond their range.
  aliases: [invasive species, biological invasions, invasive plants]
  broader: [Conservation biology]
  requires: [Ecology]
- name: Ecological modeling
  description: Describing populations and ecosystems with mathematics.
  aliases: [ecological models, theoretical ecology, quantitative ecology, species distribution models]
  broader: [Ecology]
  requires: [Ecology, Calculus]
- name: Disease ecology
  description: How pathogens spread among wild hosts.
  aliases: [wildlife diseases, medical entomology, One Health]
  broader: [Ecology]
  requires: [Ecology]
- name: Invertebrate zoology
  description: The biology of animals without backbones.
  aliases: [invertebrate biology, mollusks]
  in_context: [invertebrates]
  broader: [Zoology]
  requires: [Biology]
- name: Ornithology
  description: The biology and identification of birds.
  aliases: [avian biology, bird identification, biology of birds]
  roles: [ornithologist]
  broader: [Vertebrate biology]
  requires: [Biology]
- name: Mammalogy
  description: The biology and identification of mammals.
  aliases: [biology of mammals, mammalian biology]
  broader: [Vertebrate biology]
  requires: [Biology]
- name: Herpetology
  description: The biology of amphibians and reptiles.
  aliases: [reptiles and amphibians, amphibians and reptiles]
  broader: [Vertebrate biology]
  requires: [Biology]
- name: Ichthyology
  description: The biology and identification of fishes.
  aliases: [fish biology, biology of fishes, fish ecology]
  broader: [Vertebrate biology]
  requires: [Biology]
- name: Comparative anatomy
  description: How body structures differ among animals.
  aliases: [vertebrate anatomy, functional morphology, animal anatomy, veterinary anatomy]
  broader: [Zoology]
  requires: [Biology]
- name: Plant anatomy
  description: The tissues and organs of plants.
  aliases: [plant morphology, plant structure, plant form and function]
  broader: [Botany]
- name: Plant molecular biology
  description: The genes and molecules that run plants.
  aliases: [plant biotechnology, plant genomics, plant biochemistry, Arabidopsis, transgenic plants]
  broader: [Botany]
  requires: [Molecular biology, Botany]
- name: Ethnobotany
  description: How people use plants.
  aliases: [economic botany, plants and people, medicinal plants]
  broader: [Botany]
- name: Phycology
  description: The biology of algae and plankton.
  aliases: [algae, phytoplankton, seaweeds, algal]
  broader: [Botany]
  requires: [Biology]
- name: Synaptic transmission
  description: How nerve cells signal and change their connections.
  aliases: [synaptic plasticity, neurotransmitters, neurochemistry, neuroplasticity, neural plasticity]
  broader: [Neuroscience]
  requires: [Cell biology]
- name: Systems neuroscience
  description: How neural circuits sense the world and drive action.
  aliases: [neural circuits, sensory systems, sensory neuroscience, visual cortex, optogenetics]
  broader: [Neuroscience]
  requires: [Neurophysiology]
- name: Developmental neuroscience
  description: How nervous systems grow and wire themselves.
  aliases: [neural development, brain development, developmental neurobiology, neurogenesis, neurodevelopment]
  broader: [Neuroscience]
  requires: [Neuroscience]
- name: Biological rhythms
  description: The clocks that time sleep and physiology.
  aliases: [circadian, chronobiology, biological clocks]
  broader: [Neuroscience]
  requires: [Biology]
- name: Genome editing
  description: Making targeted changes to DNA in living cells.
  aliases: [CRISPR, gene editing, genome engineering, Cas9]
  broader: [Genetic engineering]
  requires: [Molecular biology]
- name: Protein engineering
  description: Designing proteins with new properties.
  aliases: [protein design, directed evolution, phage display, enzyme engineering]
  broader: [Biotechnology]
  requires: [Protein structure, Molecular cloning]
- name: Western blotting
  description: Detecting specific proteins after gel separation.
  aliases: [western blot, immunoblotting]
  broader: [Biology laboratory techniques]
  requires: [Gel electrophoresis]
- name: Immunohistochemistry
  description: Locating proteins in tissue with labeled antibodies.
  aliases: [immunofluorescence, immunostaining, in situ hybridization, IHC]
  broader: [Biology laboratory techniques]
  requires: [Microscopy]
- name: Fluorescence microscopy
  description: Imaging labeled molecules inside cells.
  aliases: [confocal microscopy, live-cell imaging, super-resolution microscopy, ImageJ]
  broader: [Microscopy]
  requires: [Microscopy]
- name: Single-cell analysis
  description: Measuring genes in individual cells.
  aliases: [single-cell sequencing, scRNA-seq, single-cell genomics, spatial transcriptomics, single-cell RNA]
  broader: [Genomics]
  requires: [Transcriptomics]
- name: Genome analysis
  description: Assembling genomes and finding their variants.
  aliases: [genome assembly, variant calling, genome annotation, GATK, samtools, NGS data analysis, Bioconductor, Biopython]
  broader: [Bioinformatics]
  requires: [Sequence alignment, Programming]
- name: Dissection
  description: Opening specimens to study their structure.
  aliases: [cadaver dissection, dissections of specimens]
  in_context: [Dissection]
  broader: [Biology laboratory techniques]
- name: Chromosome biology
  description: How DNA is packaged and passed on.
  aliases: [chromosome structure, chromatin, telomeres, chromosome segregation]
  in_context: [chromosomes]
  broader: [Molecular biology]
  requires: [Cell division, Nucleic acids]
- name: Glycobiology
  description: The roles of sugars on cells and proteins.
  aliases: [glycosylation, glycans, glycoproteins, carbohydrate chemistry]
  broader: [Biochemistry]
  requires: [Biochemistry]
- name: Lipid metabolism
  description: How cells make, store and burn fats.
  aliases: [fatty acid metabolism, lipoproteins, fatty acid oxidation, cholesterol metabolism]
  broader: [Metabolism]
  requires: [Biochemistry]
- name: Evolutionary developmental biology
  description: How changes in development drive evolution.
  aliases: [evo-devo, evolution of development]
  broader: [Evolutionary biology]
  requires: [Developmental biology, Evolutionary biology]
- name: Physiological ecology
  description: How organisms' bodies cope with their environments.
  aliases: [ecophysiology, environmental physiology, thermoregulation]
  broader: [Ecology]
  requires: [Ecology, Physiology]
- name: Global change biology
  description: How warming and land use affect living things.
  aliases: [global change ecology, climate change ecology, phenology]
  broader: [Ecology]
  requires: [Ecology]
- name: Conservation genetics
  description: Using DNA to study and protect wild populations.
  aliases: [molecular ecology, environmental DNA, DNA barcoding]
  broader: [Conservation biology]
  requires: [Population genetics]
- name: Natural history collections
  description: Preparing and curating biological specimens.
  aliases: [herbarium, museum specimens, specimen curation, insect collections]
  broader: [Biology]
- name: Neuroendocrinology
  description: How hormones and the brain affect each other.
  aliases: [hormones and behavior, behavioral endocrinology, neuroendocrine]
  broader: [Neuroscience]
  requires: [Neuroscience]
- name: High-throughput screening
  description: Testing many compounds with automated assays.
  aliases: [liquid handlers, high-content screening, plate readers]
  broader: [Assay development]
  requires: [Biology laboratory techniques]
- name: Transfection
  description: Delivering DNA or RNA into cultured cells.
  aliases: [electroporation, lentiviral, viral vectors, cell line development]
  broader: [Cell culture]
  requires: [Cell culture, Molecular biology]
- name: Biosensors
  description: Devices that detect biological molecules and signals.
  aliases: [biosensing]
  broader: [Biotechnology]
  requires: [Biochemistry]
- name: Biomarkers
  description: Measurable signs of a disease or of a response to treatment.
  aliases: [biomarker discovery]
  broader: [Molecular biology]
- name: Biological classification
  description: Naming organisms and sorting them into related groups.
  aliases: [systematics, species identification]
  in_context: [taxonomy]
  broader: [Biology]
- name: Laboratory record keeping
  description: Writing down experiments so that they can be repeated.
  aliases: [lab notebooks, laboratory notebooks, electronic lab notebooks]
  broader: [Research methods]
- name: Laboratory automation
  description: Running experiments with robots.
  aliases: [lab automation, liquid handling, automated liquid handlers]
  broader: [Biology laboratory techniques]
- name: Sample preparation
  description: Getting specimens ready for measurement.
  aliases: [prepare samples, preparing samples, sample prep]
  roles: [laboratory technician, lab technician]
  broader: [Chemistry laboratory techniques]
- name: Biobanking
  description: Storing and tracking biological samples.
  aliases: [biorepository, cryopreservation]
  broader: [Biology laboratory techniques]
- name: Biology of aging
  description: Why cells and bodies grow old.
  aliases: [cellular senescence, neurobiology of aging]
  broader: [Biology]
- name: Laboratory management
  description: Running a laboratory's supplies, equipment and staff.
  aliases: [lab management, laboratory operations, lab operations]
  roles: [laboratory manager, lab manager, lab supervisor, natural sciences manager]
  broader: [Research methods]
- name: General biology
  description: A first course on cells, genetics, evolution, ecology and the diversity of organisms.
  aliases: [introductory biology, principles of biology, college biology, biology for science majors, biological principles, concepts of biology, organismal biology]
  broader: [Biology]
- name: Environmental microbiology
  description: The microbes of water, soil and waste, and their part in treatment and nutrient cycles.
  aliases: [microbiology for environmental engineers, applied and environmental microbiology]
  broader: [Microbiology]
  requires: [General biology]
- name: Plant systematics
  description: Classifying and identifying plant families by their traits and evolution.
  aliases: [systematic botany, taxonomy of vascular plants, field botany]
  broader: [Botany]
  requires: [General biology]
- name: Biomanufacturing
  description: Producing biologic drugs by cell culture and purification under quality rules.
  aliases: [biopharmaceutical manufacturing, biologics manufacturing]
  broader: [Biotechnology]
  requires: [General biology]
