field: Chemistry
origin: model-written
skills:
- name: Chemistry
  description: The study of substances and how they change.
  aliases: [chemical principles, chemical sciences]
  except: [team chemistry]
  roles: [chemist, chemistry teacher, chemical technician]
- name: General chemistry
  description: The basic laws of atoms, bonds and reactions.
  aliases: [introductory chemistry, college chemistry, general college chemistry, chemistry for engineers, chemistry for science majors]
  broader: [Chemistry]
  requires: [Algebra]
- name: Atomic structure
  description: How protons, neutrons and electrons make up atoms.
  aliases: [atomic theory, electron configuration, atomic orbitals, atoms and molecules]
  broader: [General chemistry]
- name: Periodic table
  description: How the elements' properties repeat in families.
  aliases: [periodic trends, periodic properties]
  broader: [General chemistry]
  requires: [Atomic structure]
- name: Chemical bonding
  description: How atoms hold together in molecules and solids.
  aliases: [chemical bonds, covalent bonding, ionic bonding, Lewis structures, structure and bonding]
  in_context: [bonding]
  broader: [General chemistry]
  requires: [Atomic structure]
- name: Molecular structure
  description: The shapes of molecules and the orbitals behind them.
  aliases: [molecular geometry, VSEPR]
  broader: [General chemistry]
  requires: [Chemical bonding]
- name: Chemical nomenclature
  description: Naming compounds and writing their formulas.
  aliases: [IUPAC, chemical formulas]
  in_context: [nomenclature]
  broader: [General chemistry]
  requires: [Periodic table]
- name: Chemical reactions
  description: How substances rearrange into new ones.
  aliases: [chemical equations, chemical reactivity]
  broader: [General chemistry]
  requires: [Chemical bonding]
- name: Stoichiometry
  description: Calculating the amounts that react and form.
  aliases: [mole concept, limiting reactant, chemical calculations]
  broader: [General chemistry]
  requires: [Chemical reactions, Ratios and percentages]
- name: Gas laws
  description: How a gas's pressure, volume and temperature relate.
  aliases: [ideal gas, properties of gases]
  broader: [General chemistry]
  requires: [Algebra]
- name: Intermolecular forces
  description: The attractions that give liquids and solids their properties.
  aliases: [hydrogen bonding, van der Waals, states of matter]
  broader: [General chemistry]
  requires: [Chemical bonding]
- name: Solution chemistry
  description: How substances dissolve and behave in liquids.
  aliases: [aqueous solutions, colligative properties, molarity, solubility]
  broader: [General chemistry]
  requires: [Stoichiometry]
- name: Thermochemistry
  description: The heat given off or absorbed by reactions.
  aliases: [Hess's law, calorimetry, enthalpy]
  broader: [General chemistry]
  requires: [Stoichiometry]
- name: Chemical equilibrium
  description: The balance between forward and reverse reactions.
  aliases: [chemical equilibria, equilibrium constants, Le Chatelier's principle]
  in_context: [equilibrium, equilibria]
  broader: [General chemistry]
  requires: [Stoichiometry]
- name: Acids and bases
  description: Substances that give or take protons.
  aliases: [acid-base chemistry, acid-base equilibria, buffer solutions, acid-base reactions]
  broader: [General chemistry]
  requires: [Solution chemistry]
- name: Redox reactions
  description: Reactions in which electrons pass between substances.
  aliases: [redox, oxidation-reduction, oxidation and reduction]
  broader: [General chemistry]
  requires: [Chemical reactions]
- name: Organic chemistry
  description: The structure and reactions of carbon compounds.
  aliases: [organic compounds, organic molecules, organic chem]
  roles: [organic chemist]
  broader: [Chemistry]
  requires: [General chemistry]
- name: Functional groups
  description: The families of organic compounds and how each reacts.
  aliases: [alkanes, alkenes, alkynes, amines]
  in_context: [hydrocarbons, Functional groups]
  broader: [Organic chemistry]
  requires: [Chemical bonding]
- name: Stereochemistry
  description: How the arrangement of atoms in space matters.
  aliases: [chirality, isomerism, enantiomers, conformational analysis]
  broader: [Organic chemistry]
  requires: [Molecular structure]
- name: Reaction mechanisms
  description: The step-by-step paths by which reactions occur.
  aliases: [organic reactions]
  broader: [Organic chemistry]
  requires: [Functional groups, Acids and bases]
- name: Substitution and elimination reactions
  description: How groups are replaced on or removed from carbon.
  aliases: [nucleophilic substitution, elimination reactions, alkyl halides]
  broader: [Reaction mechanisms]
  requires: [Functional groups, Stereochemistry]
- name: Aromatic chemistry
  description: The stability and reactions of benzene-like rings.
  aliases: [aromatic compounds, aromaticity]
  broader: [Organic chemistry]
  requires: [Functional groups]
- name: Organic synthesis
  description: Planning and carrying out routes to new molecules.
  aliases: [chemical synthesis, synthetic chemistry, synthetic organic chemistry, retrosynthesis, multistep synthesis]
  in_context: [synthesis]
  roles: [synthetic chemist]
  broader: [Organic chemistry]
  requires: [Reaction mechanisms]
- name: Peptide synthesis
  description: Building short proteins and nucleic acids by chemistry.
  aliases: [solid-phase synthesis, oligonucleotide synthesis]
  broader: [Organic synthesis]
  requires: [Organic synthesis]
- name: Medicinal chemistry
  description: Designing molecules that act as drugs.
  aliases: [pharmaceutical chemistry, structure-activity relationships, lead optimization]
  roles: [medicinal chemist]
  broader: [Organic chemistry]
  requires: [Organic chemistry, Biochemistry]
- name: Carbonyl chemistry
  description: The reactions of aldehydes, ketones and acid derivatives.
  aliases: [aldehydes, ketones, carboxylic acids, carbonyl compounds, enolates]
  broader: [Organic chemistry]
  requires: [Reaction mechanisms]
- name: Physical organic chemistry
  description: How structure controls the reactivity of carbon compounds.
  aliases: [reactive intermediates, pericyclic reactions]
  broader: [Organic chemistry]
  requires: [Reaction mechanisms, Chemical kinetics]
- name: Natural products chemistry
  description: Isolating and making compounds found in living things.
  aliases: [total synthesis, alkaloids, terpenes]
  broader: [Organic chemistry]
  requires: [Organic chemistry]
- name: Process chemistry
  description: Adapting a synthesis so that it works at scale.
  aliases: [flow chemistry, route scouting]
  roles: [process chemist]
  broader: [Organic chemistry]
  requires: [Organic synthesis]
- name: Heterocyclic chemistry
  description: Ring compounds that contain atoms other than carbon.
  aliases: [heterocycles]
  broader: [Organic chemistry]
  requires: [Aromatic chemistry]
- name: Chemical biology
  description: Using chemical tools to probe living systems.
  aliases: [bioorganic chemistry, bioconjugation]
  broader: [Chemistry]
  requires: [Organic chemistry, Biochemistry]
- name: Polymer chemistry
  description: Making long molecules from small repeating units.
  aliases: [polymerization, polymer synthesis, copolymers]
  roles: [polymer chemist]
  broader: [Chemistry]
  requires: [Organic chemistry]
- name: Inorganic chemistry
  description: The chemistry of metals, minerals and other elements.
  aliases: [inorganic compounds, inorganic chem]
  broader: [Chemistry]
  requires: [General chemistry]
- name: Coordination chemistry
  description: Compounds of metal ions bound to surrounding molecules.
  aliases: [coordination compounds, transition metals, ligand field theory, crystal field theory, metal complexes]
  broader: [Inorganic chemistry]
  requires: [Molecular structure]
- name: Organometallic chemistry
  description: Compounds with bonds between carbon and metals.
  aliases: [organometallics, organometallic]
  broader: [Inorganic chemistry]
  requires: [Coordination chemistry, Organic chemistry]
- name: Bioinorganic chemistry
  description: The roles of metals in living systems.
  aliases: [metalloproteins, metalloenzymes]
  broader: [Inorganic chemistry]
  requires: [Coordination chemistry, Biochemistry]
- name: Molecular symmetry
  description: Using a molecule's symmetry to predict its behavior.
  aliases: [point groups, character tables]
  broader: [Inorganic chemistry]
  requires: [Molecular structure]
- name: Main group chemistry
  description: The chemistry of the elements outside the transition metals.
  aliases: [main group elements, descriptive inorganic chemistry]
  broader: [Inorganic chemistry]
  requires: [Periodic table, Chemical bonding]
- name: Materials chemistry
  description: Making solids with useful structures and properties.
  aliases: [solid state chemistry, materials synthesis, sol-gel, metal-organic frameworks, materials chem]
  broader: [Chemistry]
  requires: [Inorganic chemistry]
- name: Physical chemistry
  description: Explaining chemical behavior with physics and mathematics.
  aliases: [chemical physics, biophysical chemistry]
  broader: [Chemistry]
  requires: [General chemistry, Calculus, Physics]
- name: Chemical thermodynamics
  description: Predicting which reactions and mixtures are favored.
  aliases: [Gibbs free energy, chemical potential, Gibbs energy]
  in_context: [free energy]
  broader: [Physical chemistry]
  requires: [Thermochemistry, Calculus]
- name: Chemical kinetics
  description: How fast reactions go, and why.
  aliases: [reaction kinetics, reaction rates, rate laws, activation energy]
  in_context: [kinetics]
  broader: [Physical chemistry]
  requires: [Stoichiometry, Exponentials and logarithms]
- name: Catalysis
  description: Speeding reactions with substances that are not used up.
  aliases: [heterogeneous catalysis, homogeneous catalysis, catalytic reactions, electrocatalysis]
  in_context: [catalysts]
  broader: [Physical chemistry]
  requires: [Chemical kinetics]
- name: Electrochemistry
  description: Reactions that produce or are driven by electricity.
  aliases: [electrochemical, electrolysis]
  roles: [electrochemist]
  broader: [Physical chemistry]
  requires: [Redox reactions, Chemical equilibrium]
- name: Quantum chemistry
  description: Applying quantum mechanics to electrons in molecules.
  aliases: [electronic structure, Hartree-Fock, ab initio]
  broader: [Physical chemistry]
  requires: [Molecular structure, Differential equations]
- name: Density functional theory
  description: Computing a material's properties from its electron density.
  aliases: [VASP, first-principles calculations, Quantum ESPRESSO]
  broader: [Quantum chemistry]
  requires: [Quantum mechanics]
- name: Computational chemistry
  description: Predicting molecular properties by computer.
  aliases: [molecular modeling]
  roles: [computational chemist]
  broader: [Physical chemistry]
  requires: [Physical chemistry]
- name: Molecular dynamics
  description: Simulating the motion of atoms step by step.
  aliases: [molecular simulation, LAMMPS, GROMACS, atomistic simulation]
  broader: [Computational chemistry]
  requires: [Classical mechanics, Thermodynamics]
- name: Cheminformatics
  description: Searching and modeling collections of molecules by computer.
  aliases: [RDKit, molecular docking, QSAR, virtual screening]
  broader: [Computational chemistry]
  requires: [Organic chemistry, Programming]
- name: Surface chemistry
  description: What happens where two phases meet.
  aliases: [surface science, adsorption, interfacial phenomena]
  broader: [Physical chemistry]
  requires: [Intermolecular forces]
- name: Colloid science
  description: The behavior of fine particles dispersed in a fluid.
  aliases: [colloids, surfactants, emulsions, zeta potential]
  broader: [Surface chemistry]
  requires: [Intermolecular forces]
- name: Photochemistry
  description: Reactions that are driven by light.
  aliases: [photocatalysis, photophysics]
  broader: [Physical chemistry]
  requires: [Molecular structure]
- name: Molecular orbital theory
  description: Describing bonds by orbitals spread over a molecule.
  aliases: [molecular orbitals, valence bond theory]
  broader: [Physical chemistry]
  requires: [Molecular structure]
- name: Analytical chemistry
  description: Identifying substances and measuring how much is present.
  aliases: [chemical analysis, chemical analyses, quantitative chemical analysis, chemical testing]
  roles: [analytical chemist, QC chemist, quality control chemist, chemist]
  broader: [Chemistry]
  requires: [General chemistry]
- name: Wet chemistry
  description: Classical bench analysis by volume and weight.
  broader: [Analytical chemistry]
  requires: [Solution chemistry]
- name: Titration
  description: Finding a concentration by reacting measured volumes.
  aliases: [volumetric analysis, Karl Fischer, titrimetry]
  in_context: [Titration]
  broader: [Wet chemistry]
  requires: [Acids and bases]
- name: Gravimetric analysis
  description: Finding amounts of a substance by careful weighing.
  aliases: [analytical balances]
  broader: [Wet chemistry]
  requires: [Stoichiometry]
- name: Instrumental analysis
  description: Measuring chemical composition with laboratory instruments.
  aliases: [analytical instrumentation, analytical instruments, chemical instrumentation, instrumental methods of analysis]
  broader: [Analytical chemistry]
  requires: [Analytical chemistry]
- name: Chromatography
  description: Separating a mixture as it flows through a medium.
  aliases: [chromatographic, thin-layer chromatography, column chromatography, ion chromatography]
  broader: [Analytical chemistry]
  requires: [Intermolecular forces]
- name: High-performance liquid chromatography
  description: Separating dissolved compounds under high pressure.
  kind: tool
  aliases: [HPLC, UPLC, UHPLC, liquid chromatography]
  broader: [Chromatography]
  requires: [Chromatography]
- name: Gas chromatography
  description: Separating compounds that can be vaporized.
  kind: tool
  aliases: [GC-MS, GCMS, GC-FID]
  broader: [Chromatography]
  requires: [Chromatography]
- name: Mass spectrometry
  description: Identifying molecules by the mass of their ions.
  aliases: [LC-MS, LCMS, mass spec, mass spectrometers, MALDI]
  broader: [Instrumental analysis]
  requires: [General chemistry]
- name: Spectroscopy
  description: Studying matter by the light it absorbs or emits.
  aliases: [spectroscopic, spectrometers]
  broader: [Analytical chemistry]
  requires: [Atomic structure]
- name: NMR spectroscopy
  description: Finding molecular structure from nuclei in a magnetic field.
  aliases: [NMR, nuclear magnetic resonance]
  broader: [Spectroscopy]
  requires: [Organic chemistry]
- name: Infrared spectroscopy
  description: Identifying chemical bonds by their vibrations.
  aliases: [FTIR, FT-IR, IR spectroscopy, vibrational spectroscopy]
  broader: [Spectroscopy]
  requires: [Chemical bonding]
- name: Spectrophotometry
  description: Measuring concentration from the light a sample absorbs.
  aliases: [UV-Vis, spectrophotometers, Beer's law]
  broader: [Spectroscopy]
  requires: [Solution chemistry]
- name: Raman spectroscopy
  description: Identifying materials by the light that they scatter.
  aliases: [Raman]
  broader: [Spectroscopy]
  requires: [Spectroscopy]
- name: Fluorescence spectroscopy
  description: Measuring the light that excited molecules give off.
  aliases: [photoluminescence, fluorimetry]
  broader: [Spectroscopy]
  requires: [Spectroscopy]
- name: Structure elucidation
  description: Working out an unknown molecule from its spectra.
  aliases: [spectral interpretation, organic structure determination]
  broader: [Spectroscopy]
  requires: [NMR spectroscopy, Mass spectrometry]
- name: Elemental analysis
  description: Measuring which elements a sample contains.
  aliases: [ICP-MS, ICP-OES, atomic absorption, X-ray fluorescence, XRF]
  broader: [Instrumental analysis]
  requires: [Analytical chemistry]
- name: Analytical method development
  description: Creating laboratory tests and showing that they are reliable.
  aliases: [method validation, analytical method validation, method transfer]
  in_context: [method development]
  broader: [Analytical chemistry]
  requires: [Instrumental analysis]
- name: Electroanalytical methods
  description: Measuring chemicals through currents and voltages.
  aliases: [cyclic voltammetry, voltammetry, impedance spectroscopy, potentiostat, potentiometry]
  broader: [Analytical chemistry]
  requires: [Electrochemistry]
- name: Stability and dissolution testing
  description: Checking how drug products age and release their contents.
  aliases: [stability studies, dissolution testing, compendial testing]
  broader: [Analytical chemistry]
  requires: [Analytical chemistry]
- name: Chemometrics
  description: Extracting chemical information from measurements with statistics.
  aliases: [process analytical technology]
  broader: [Analytical chemistry]
  requires: [Analytical chemistry, Regression analysis]
- name: Chemistry laboratory techniques
  description: Measuring, mixing and purifying chemicals at the bench.
  aliases: [chemistry laboratory, chemistry lab, recrystallization, reagent preparation, solution preparation, glovebox, Schlenk line]
  broader: [Chemistry]
- name: Chemical safety
  description: Storing, handling and disposing of chemicals safely.
  aliases: [chemical hygiene, chemical handling, fume hoods]
  broader: [Chemistry]
- name: Formulation chemistry
  description: Blending ingredients into stable, useful products.
  aliases: [formulation development, formulation science, product formulation, cosmetic chemistry]
  roles: [formulation chemist, formulation scientist]
  broader: [Chemistry]
  requires: [Organic chemistry]
- name: Environmental chemistry
  description: How chemicals move and react in air, water and soil.
  aliases: [water chemistry]
  roles: [environmental chemist]
  broader: [Chemistry]
  requires: [General chemistry]
- name: Green chemistry
  description: Designing chemical products that cause less waste and harm.
  aliases: [sustainable chemistry]
  broader: [Chemistry]
  requires: [Organic chemistry]
- name: Nuclear chemistry
  description: The chemistry of radioactive elements and their decay.
  aliases: [radiochemistry]
  roles: [radiochemist]
  broader: [Chemistry]
  requires: [General chemistry]
- name: Supramolecular chemistry
  description: Building structures from molecules that assemble themselves.
  aliases: [host-guest chemistry]
  in_context: [self-assembly]
  broader: [Chemistry]
  requires: [Intermolecular forces, Organic chemistry]
