field: Physical and life sciences
origin: model-written
careers:
- name: Biologist
  aliases: [biological scientist, research biologist, life scientist, staff biologist]
  description: Studies living things in the laboratory or the field.
  soc: ["19-1029.04"]
  cip: ["26.0101"]
  study_fields: [Biology, Biological Sciences]
  education: bachelor
  interests: IR
  keywords: [life, nature, lab, science, bio, biology]
  core: [General biology, Genetics, Cell biology, Ecology, Evolutionary biology, Molecular biology, Animal physiology, Microbiology, Botany, Zoology, Biochemistry, General chemistry, Organic chemistry, Biostatistics, General physics, Calculus]
- name: Molecular Biologist
  aliases: [molecular and cellular biologist, cell biologist, molecular biology scientist, synthetic biologist, biotechnologist, developmental biologist]
  description: Studies how genes and proteins run living cells.
  soc: ["19-1029.02"]
  cip: ["26.0204", "26.0406", "26.1201"]
  study_fields: [Molecular and Cell Biology, Biology, Biotechnology]
  education: doctorate
  interests: IR
  keywords: [dna, cells, lab, crispr]
  core: [Molecular biology, Cell biology, Genetics, Biochemistry, Biology laboratory techniques, Genomics, Developmental biology, Bioinformatics, Microbiology, Immunology, General biology, Organic chemistry, General chemistry, Biostatistics, General physics, Calculus]
- name: Biochemist
  aliases: [biophysicist, protein scientist, structural biologist, protein biochemist, enzymologist]
  description: Studies the chemistry of proteins, DNA and metabolism.
  soc: ["19-1021"]
  cip: ["26.0202", "26.0210", "26.0203"]
  study_fields: [Biochemistry, Chemistry, Biophysics]
  education: doctorate
  interests: IR
  keywords: [proteins, lab, chemistry, drug discovery]
  core: [Biochemistry, Metabolism, Protein structure, Molecular biology, Organic chemistry, Physical chemistry, Analytical chemistry, Protein purification, Cell biology, Genetics, Biophysics, General chemistry, General biology, General physics, Calculus, Statistics]
- name: Microbiologist
  aliases: [bacteriologist, virologist, microbiology analyst, qc microbiologist, mycologist, microbiology scientist]
  description: Studies bacteria, viruses and fungi.
  soc: ["19-1022"]
  cip: ["26.0502", "26.0503", "26.0508"]
  study_fields: [Microbiology, Biology]
  education: bachelor
  interests: IR
  keywords: [germs, bacteria, viruses, lab]
  core: [Microbiology, Microbial physiology, Microbial genetics, Medical microbiology, Immunology, Virology, Microbial ecology, Genetics, Biochemistry, Cell biology, Molecular biology, General biology, General chemistry, Organic chemistry, Statistics, General physics, Calculus]
- name: Geneticist
  aliases: [genomics scientist, molecular geneticist, population geneticist, genetics researcher, variant scientist]
  description: Studies how genes are inherited and how they shape traits and disease.
  soc: ["19-1029.03"]
  cip: ["26.0801", "26.0802", "26.0806", "26.0807"]
  study_fields: [Genetics, Molecular Biology, Biology]
  education: doctorate
  interests: IR
  keywords: [dna, genes, heredity]
  core: [Genetics, Genomics, Human genetics, Population genetics, Molecular biology, Bioinformatics, Cell biology, Evolutionary biology, Biochemistry, Developmental biology, Biostatistics, General biology, Organic chemistry, General chemistry, Calculus, General physics]
- name: Medical Scientist
  aliases: [biomedical scientist, biomedical researcher, medical researcher, immunologist, cancer researcher, translational scientist, pharmacologist, clinical scientist]
  description: Researches the causes of disease and ways to treat it.
  soc: ["19-1042"]
  cip: ["26.0102", "26.1401", "26.0507", "26.1001"]
  study_fields: [Biomedical Sciences, Biology, Biochemistry]
  education: doctorate
  interests: IR
  keywords: [cancer, cures, medical research, lab, cure diseases, cure cancer]
  core: [Cell biology, Molecular biology, Immunology, Biochemistry, Physiology, Genetics, Cancer biology, Pharmacology, Pathophysiology, Microbiology, Biostatistics, Research ethics, General biology, Organic chemistry, General chemistry, General physics, Calculus]
- name: Neuroscientist
  aliases: [neurobiologist, neuroscience researcher, computational neuroscientist, brain researcher]
  description: Researches how the brain and nerves work.
  soc: ["19-1042", "19-1029.04"]
  cip: ["26.1501", "26.1504"]
  study_fields: [Neuroscience, Biology, Psychology]
  education: doctorate
  interests: IR
  keywords: [brain, memory, research]
  core: [Neuroscience, Neurophysiology, Neuroanatomy, Systems neuroscience, Cognitive neuroscience, Developmental neuroscience, Computational neuroscience, Cell biology, Genetics, Biochemistry, General biology, Statistics, General chemistry, Organic chemistry, General physics, Calculus]
- name: Toxicologist
  aliases: [environmental toxicologist, ecotoxicologist, regulatory toxicologist, toxicology scientist]
  description: Studies how chemicals harm people, animals and ecosystems.
  soc: ["19-1042", "19-2041"]
  cip: ["26.1004", "26.1006", "26.1007"]
  study_fields: [Toxicology, Biochemistry, Biology]
  education: master
  interests: IRC
  keywords: [poisons, chemicals, drug safety]
  core: [Toxicology, Ecotoxicology, Pharmacology, Biochemistry, Physiology, Health risk assessment, Analytical chemistry, Environmental chemistry, Cell biology, Organic chemistry, Epidemiology, Biostatistics, General chemistry, General biology, Calculus]
- name: Wildlife Biologist
  aliases: [zoologist, ornithologist, entomologist, herpetologist, mammalogist, wildlife ecologist, field biologist, animal behaviorist]
  description: Studies wild animals and their habitats.
  soc: ["19-1023"]
  cip: ["26.0709", "03.0601", "26.0701"]
  study_fields: [Wildlife Biology, Zoology, Biology]
  education: bachelor
  interests: IR
  keywords: [animals, wildlife, outdoors, birds, zoo, endangered species, wild animals]
  core: [Wildlife management, Zoology, Ecology, Mammalogy, Ornithology, Population ecology, Conservation biology, Animal behavior, Herpetology, Evolutionary biology, Genetics, Botany, Animal physiology, Geographic information systems, General biology, Statistics, General chemistry]
- name: Marine Biologist
  aliases: [marine scientist, aquatic biologist, marine ecologist, aquatic ecologist, marine mammal biologist]
  description: Studies the animals, plants and ecosystems of the sea.
  soc: ["19-1023", "19-1029.04"]
  cip: ["26.1302", "26.1304"]
  study_fields: [Marine Biology, Marine Science, Biology]
  education: bachelor
  interests: IR
  keywords: [ocean, whales, sharks, coral reefs, dolphins, sea animals, marine life, aquarium, fish]
  core: [Marine biology, Oceanography, Invertebrate zoology, Ichthyology, Ecology, Biological oceanography, Phycology, Marine conservation, Evolutionary biology, Genetics, Animal physiology, General biology, Statistics, General chemistry, Organic chemistry, General physics, Calculus]
- name: Ecologist
  aliases: [restoration ecologist, environmental restoration planner, conservation biologist, wetland scientist, habitat restoration specialist]
  description: Studies ecosystems and plans how to protect and restore them.
  soc: ["19-2041.02", "19-1029.04"]
  cip: ["26.1301", "26.1307", "26.1310"]
  study_fields: [Ecology, Environmental Biology, Biology]
  education: bachelor
  interests: IR
  keywords: [nature, habitats, wetlands, outdoors]
  core: [Ecology, Ecological restoration, Conservation biology, Plant ecology, Ecosystem ecology, Population ecology, Field biology, Wetland science, Soil science, Botany, Evolutionary biology, Geographic information systems, Environmental impact assessment, General biology, Statistics, General chemistry]
- name: Botanist
  aliases: [plant biologist, plant ecologist, field botanist, plant taxonomist, plant physiologist]
  description: Identifies and studies plants.
  soc: ["19-1029.04"]
  cip: ["26.0301", "26.0307"]
  study_fields: [Botany, Plant Biology, Biology]
  education: bachelor
  interests: IR
  keywords: [plants, flowers, nature]
  core: [Botany, Plant systematics, Plant physiology, Plant anatomy, Plant ecology, Genetics, Evolutionary biology, Ecology, Cell biology, Mycology, Soil science, General biology, General chemistry, Organic chemistry, Statistics, Geographic information systems]
- name: Biological Technician
  aliases: [biology research assistant, laboratory research assistant, research technician, biological science technician, laboratory research associate, biology lab technician]
  description: Runs experiments and keeps records in a life science laboratory.
  soc: ["19-4021"]
  cip: ["26.0101", "41.0101", "26.1201"]
  study_fields: [Biology, Biotechnology]
  education: bachelor
  interests: RIC
  keywords: [lab, experiments, research]
  core: [Biology laboratory techniques, General biology, Cell biology, Molecular biology, Microbiology, Genetics, Cell culture, Biochemistry, Microscopy, Immunology, General chemistry, Organic chemistry, Analytical chemistry, Statistics, Laboratory safety, General physics]
- name: Biotechnology Technician
  aliases: [biotech technician, biomanufacturing technician, bioprocess technician, cell culture technician, biomanufacturing associate]
  description: Grows cells and purifies their products in biotech laboratories and plants.
  soc: ["19-4021"]
  cip: ["41.0101", "26.1201"]
  study_fields: [Biotechnology, Biomanufacturing]
  education: associate
  interests: RCI
  keywords: [biotech, lab, vaccines, dna]
  core: [Biotechnology, Biology laboratory techniques, Cell culture, Biomanufacturing, Protein purification, Good manufacturing practice, Genetic engineering, Microbiology, Quality control, General biology, General chemistry, Statistics]
- name: Chemist
  aliases: [analytical chemist, organic chemist, research chemist, formulation chemist, medicinal chemist, synthetic chemist, formulation scientist, analytical scientist, cosmetic chemist, polymer chemist]
  description: Makes and analyzes chemical substances.
  soc: ["19-2031"]
  cip: ["40.0501", "40.0502", "40.0504"]
  study_fields: [Chemistry, Biochemistry]
  education: bachelor
  interests: IRC
  keywords: [chemicals, lab, experiments, cosmetics, chem, chemistry]
  core: [General chemistry, Organic chemistry, Analytical chemistry, Physical chemistry, Inorganic chemistry, Instrumental analysis, Biochemistry, Quantum chemistry, Spectroscopy, Organic synthesis, Polymer chemistry, Chemistry laboratory techniques, Calculus, Multivariable calculus, General physics, Statistics]
- name: Chemical Technician
  aliases: [chemistry technician, chemical laboratory technician, chemistry lab technician, analytical technician, formulation technician]
  description: Prepares samples and runs tests in a chemistry laboratory.
  soc: ["19-4031"]
  cip: ["41.0301", "15.0615"]
  study_fields: [Chemical Technology, Chemistry]
  education: associate
  interests: RIC
  keywords: [lab, chemicals, testing]
  core: [General chemistry, Chemistry laboratory techniques, Analytical chemistry, Instrumental analysis, Organic chemistry, Chromatography, Chemical safety, Quality control, Statistics, College algebra, General physics, Technical writing]
- name: Quality Control Analyst
  aliases: [qc analyst, qc chemist, quality control chemist, qc lab technician, quality control laboratory technician]
  description: Tests raw materials and products in a laboratory to confirm that they meet specifications.
  soc: ["19-4099.01"]
  cip: ["41.0301", "15.0702", "41.0101"]
  study_fields: [Chemical Technology, Biotechnology, Chemistry]
  education: associate
  interests: CRI
  keywords: [lab, testing, pharma, quality]
  core: [Quality control, Analytical chemistry, Instrumental analysis, Good manufacturing practice, Chromatography, Microbiology, Statistical process control, Chemistry laboratory techniques, General chemistry, Organic chemistry, Statistics, Technical writing]
- name: Materials Scientist
  aliases: [polymer scientist, materials researcher, materials chemist, materials research scientist, coatings scientist]
  description: Researches how a material's structure sets its properties, and invents new ones.
  soc: ["19-2032"]
  cip: ["40.1001", "40.1002", "14.1801"]
  study_fields: [Materials Science, Chemistry, Physics]
  education: bachelor
  interests: IR
  keywords: [materials, nanotechnology, lab]
  core: [Materials science, Materials characterization, Crystal structure, Thermodynamics of materials, Condensed matter physics, Electronic materials, Polymer science, Phase transformations, Materials chemistry, Nanotechnology, Mechanical behavior of materials, Physical chemistry, General chemistry, Differential equations, Calculus, General physics]
- name: Physicist
  aliases: [research physicist, applied physicist, experimental physicist, theoretical physicist, quantum physicist, particle physicist, nuclear physicist]
  description: Studies matter and energy through experiment and theory.
  soc: ["19-2012"]
  cip: ["40.0801", "14.1201"]
  study_fields: [Physics, Applied Physics]
  education: doctorate
  interests: IR
  keywords: [quantum, particles, universe, research]
  core: [Quantum mechanics, Analytical mechanics, Electrodynamics, Statistical mechanics, Modern physics, Experimental physics, Mathematical physics, General physics, Computational physics, Optics, Condensed matter physics, Electronics, Differential equations, Linear algebra, Multivariable calculus, Calculus]
- name: Astronomer
  aliases: [astrophysicist, planetary scientist, cosmologist, space scientist]
  description: Studies stars, planets, galaxies and the universe.
  soc: ["19-2011"]
  cip: ["40.0201", "40.0202", "40.1101"]
  study_fields: [Astronomy, Astrophysics, Physics]
  education: doctorate
  interests: IR
  keywords: [space, stars, planets, black holes, outer space, telescopes]
  core: [Astrophysics, Observational astronomy, Stellar evolution, Galaxies, Cosmology, Planetary science, Analytical mechanics, Electrodynamics, Quantum mechanics, Statistical mechanics, Modern physics, Computational physics, General physics, Differential equations, Linear algebra, Multivariable calculus, Calculus]
- name: Meteorologist
  aliases: [atmospheric scientist, weather forecaster, atmospheric and space scientist, broadcast meteorologist, weatherman]
  description: Studies the atmosphere and forecasts the weather.
  soc: ["19-2021"]
  cip: ["40.0401", "40.0404"]
  study_fields: [Meteorology, Atmospheric Science]
  education: bachelor
  interests: IRC
  keywords: [weather, storms, tornadoes, hurricanes]
  core: [Meteorology, Atmospheric dynamics, Weather forecasting, Atmospheric thermodynamics, Cloud physics, Severe weather, Weather observation, Atmospheric radiation, Climate science, Remote sensing, Programming, Statistics, Differential equations, Multivariable calculus, Calculus, General physics]
- name: Climate Scientist
  aliases: [climatologist, climate modeler, climate researcher, earth system scientist]
  description: Measures and models how the climate is changing.
  soc: ["19-2021", "19-2041"]
  cip: ["40.0402", "40.0401"]
  study_fields: [Climate Science, Atmospheric Science, Earth Science]
  education: master
  interests: IR
  keywords: [climate change, global warming, research]
  core: [Climate science, Climate change, Climate modeling, Paleoclimatology, Atmospheric dynamics, Physical oceanography, Biogeochemistry, Atmospheric chemistry, Meteorology, Remote sensing, Statistics, Programming, Differential equations, Calculus, General physics, General chemistry]
- name: Geologist
  aliases: [geoscientist, engineering geologist, exploration geologist, petroleum geologist, geochemist, paleontologist, volcanologist, environmental geologist]
  description: Studies rocks and landforms to find resources and assess hazards.
  soc: ["19-2042"]
  cip: ["40.0601"]
  study_fields: [Geology, Earth Science, Geosciences]
  education: bachelor
  license: professional geologist (PG) license to sign off on public work
  interests: IR
  keywords: [rocks, fossils, volcanoes, outdoors, dinosaurs, paleontology]
  core: [Geology, Mineralogy, Petrology, Structural geology, Sedimentology and stratigraphy, Geologic mapping, Earth history, Geomorphology, Hydrogeology, Geochemistry, Geophysics, Paleontology, Geographic information systems, General chemistry, General physics, Calculus]
- name: Geophysicist
  aliases: [seismologist, exploration geophysicist, seismic analyst, petrophysicist]
  description: Probes the Earth's interior with seismic waves, gravity and magnetism.
  soc: ["19-2042"]
  cip: ["40.0603"]
  study_fields: [Geophysics, Geology, Physics]
  education: master
  interests: IR
  keywords: [earthquakes, earth, exploration]
  core: [Geophysics, Seismology, Exploration geophysics, Geodynamics, Structural geology, Geology, Plate tectonics, Electromagnetism, Digital signal processing, Mineralogy, Programming, Linear algebra, Differential equations, Multivariable calculus, Calculus, General physics]
- name: Oceanographer
  aliases: [ocean scientist, physical oceanographer, marine geologist, coastal scientist, marine chemist]
  description: Studies the ocean's currents, chemistry and floor.
  soc: ["19-2042"]
  cip: ["40.0607", "30.3201"]
  study_fields: [Oceanography, Marine Science]
  education: master
  interests: IR
  keywords: [ocean, waves, sea, climate]
  core: [Oceanography, Physical oceanography, Chemical oceanography, Biological oceanography, Marine geology, Coastal processes, Climate science, Fluid mechanics, Remote sensing, Statistics, Programming, Differential equations, Calculus, General physics, General chemistry, General biology]
- name: Hydrologist
  aliases: [hydrogeologist, water resource specialist, watershed scientist, groundwater scientist, water resources planner, water quality scientist]
  description: Studies how water moves through rivers and the ground, and how to manage it.
  soc: ["19-2043", "11-9121.02"]
  cip: ["40.0605", "03.0205"]
  study_fields: [Hydrology, Geology, Environmental Science, Water Resources]
  education: bachelor
  interests: IR
  keywords: [water, rivers, floods, drought]
  core: [Hydrology, Hydrogeology, Watershed management, Water quality, Water resources management, Aqueous geochemistry, Geomorphology, Fluid mechanics, Soil science, Geology, Geographic information systems, Meteorology, Statistics, Calculus, General physics, General chemistry]
- name: Environmental Scientist
  aliases: [environmental specialist, environmental consultant, environmental analyst, environmental planner, environmental compliance specialist, environmental protection specialist, air quality specialist]
  description: Investigates pollution and advises on protecting land, water and air.
  soc: ["19-2041"]
  cip: ["03.0104", "03.0103"]
  study_fields: [Environmental Science, Environmental Studies]
  education: bachelor
  interests: IRC
  keywords: [environment, pollution, nature, climate, save the planet, protect the environment, sustainability]
  core: [Environmental science, Ecology, Environmental chemistry, Environmental impact assessment, Environmental policy, Environmental monitoring, Geographic information systems, Hydrology, Soil science, Environmental law, Geology, Ecotoxicology, Climate change, General biology, General chemistry, Statistics, Calculus]
- name: Climate Policy Analyst
  aliases: [climate change policy analyst, environmental policy analyst, energy policy analyst, climate analyst, climate resilience planner]
  description: Researches and recommends policies on climate and energy.
  soc: ["19-2041.01"]
  cip: ["03.0209", "03.0103", "03.0201"]
  study_fields: [Environmental Policy, Environmental Studies, Public Policy]
  education: master
  interests: IE
  keywords: [climate change, policy, clean energy]
  core: [Climate policy, Climate change, Environmental policy, Environmental economics, Energy policy, Policy analysis, Environmental law, Climate adaptation, Environmental justice, Renewable energy, Environmental science, Microeconomics, Statistics, Geographic information systems]
- name: Industrial Ecologist
  aliases: [life cycle assessment analyst, lca analyst, lca specialist, circular economy specialist, carbon analyst]
  description: Measures the materials, energy and emissions of products and finds ways to cut them.
  soc: ["19-2041.03"]
  cip: ["03.0104", "30.3301", "14.1401"]
  study_fields: [Sustainability, Environmental Science, Environmental Engineering]
  education: master
  interests: IEC
  keywords: [recycling, carbon footprint, sustainability]
  core: [Life cycle assessment, Circular economy, Carbon accounting, Sustainability, Energy systems, Environmental economics, Environmental management systems, Material and energy balances, Environmental policy, Environmental science, Ecology, Statistics, General chemistry, Calculus]
- name: Environmental Technician
  aliases: [environmental science and protection technician, environmental science technician, environmental field technician, water quality technician, environmental sampling technician]
  description: Collects and tests samples of air, water and soil.
  soc: ["19-4042"]
  cip: ["03.0104", "15.0507"]
  study_fields: [Environmental Technology, Environmental Science]
  education: associate
  interests: RIC
  keywords: [environment, outdoors, pollution, samples]
  core: [Environmental monitoring, Environmental science, Water quality, Hazardous waste management, Environmental compliance, Air quality, Geographic information systems, Soil science, Ecology, General chemistry, General biology, Statistics]
- name: Geological Technician
  aliases: [hydrologic technician, geoscience technician, geology technician, mud logger, hydrographer, geotechnician]
  description: Collects and logs rock, soil and water data for geologists and hydrologists.
  soc: ["19-4043", "19-4044"]
  cip: ["40.0601", "15.0903", "40.0605"]
  study_fields: [Geology, Earth Science, Petroleum Technology]
  education: associate
  interests: RIC
  keywords: [rocks, rivers, outdoors, fieldwork]
  core: [Geology, Earth history, Geologic mapping, Hydrology, Mineralogy, Geographic information systems, Environmental monitoring, Surveying, Water quality, General chemistry, Statistics, Trigonometry]
- name: GIS Analyst
  aliases: [geographic information systems technician, geographic information systems technologist, gis technician, gis specialist, geospatial analyst, gis developer, gis coordinator, geographic information systems analyst]
  description: Builds digital maps and analyzes data about places.
  soc: ["15-1299.02"]
  cip: ["45.0702", "45.0701", "43.0407"]
  study_fields: [Geographic Information Systems, Geography, Geospatial Technology]
  education: bachelor
  interests: ICR
  keywords: [maps, geography, data]
  core: [Geographic information systems, Spatial analysis, Cartography, Spatial databases, Geospatial programming, Remote sensing, Web mapping, Satellite navigation, Physical geography, Human geography, Databases, Statistics, Programming, Spatial statistics]
- name: Cartographer
  aliases: [photogrammetrist, map maker, mapping specialist, cartographic technician]
  description: Makes maps from surveys, aerial photographs and satellite data.
  soc: ["17-1021"]
  cip: ["45.0702", "14.3801"]
  study_fields: [Cartography, Geography, Geomatics]
  education: bachelor
  interests: IRC
  keywords: [maps, geography, aerial photos]
  core: [Cartography, Photogrammetry, Geographic information systems, Remote sensing, Geodesy, Web mapping, Spatial analysis, Surveying, Spatial databases, Data visualization, Physical geography, Geospatial programming, Statistics, Trigonometry]
- name: Remote Sensing Scientist
  aliases: [remote sensing analyst, remote sensing technician, remote sensing specialist, imagery analyst, lidar analyst, earth observation scientist]
  description: Analyzes satellite and aerial images of the Earth.
  soc: ["19-2099.01", "19-4099.03"]
  cip: ["45.0702", "43.0407", "40.0601"]
  study_fields: [Geospatial Science, Geography, Earth Science]
  education: bachelor
  interests: IRC
  keywords: [satellites, drones, maps]
  core: [Remote sensing, Image processing, Photogrammetry, Geographic information systems, Spatial analysis, Geospatial programming, Lidar, Spatial statistics, Machine learning, Physical geography, Cartography, Statistics, Linear algebra, General physics, Calculus]
- name: Nuclear Technician
  aliases: [nuclear monitoring technician, radiation protection technician, health physics technician, radiological control technician]
  description: Monitors radiation and equipment at nuclear plants and laboratories.
  soc: ["19-4051", "19-4051.02"]
  cip: ["41.0205", "15.1401"]
  study_fields: [Nuclear Technology, Radiation Protection Technology]
  education: associate
  interests: RCI
  keywords: [nuclear power, radiation, power plants]
  core: [Radiation safety, Radiation detection, Nuclear engineering, Reactor physics, Nuclear safety, Power plant operation, Process instrumentation, Thermodynamics, Basic electricity, General chemistry, General physics, College algebra]
- name: Laboratory Manager
  aliases: [natural sciences manager, lab manager, research and development manager, r&d manager, research director, scientific director]
  description: Directs scientists and their laboratories, usually after years as a scientist.
  soc: ["11-9121"]
  cip: ["26.0101", "40.0501", "26.1201"]
  study_fields: [Biology, Chemistry, Biotechnology]
  education: bachelor
  interests: EIC
  keywords: [lab, science, leadership]
  core: [Laboratory management, Project management, Design of experiments, Laboratory safety, Quality management systems, Research ethics, Scientific writing, Analytical chemistry, Biochemistry, Organic chemistry, General chemistry, General biology, Statistics, Management]
- name: Clinical Research Coordinator
  aliases: [clinical research associate, clinical trial manager, clinical trial coordinator, study coordinator, clinical research assistant, clinical research manager]
  description: Runs the daily work of studies that test treatments in people.
  soc: ["11-9121.01"]
  cip: ["51.0719", "26.0102"]
  study_fields: [Clinical Research, Health Sciences, Biology]
  education: bachelor
  interests: CIS
  keywords: [clinical trials, medical research, patients]
  core: [Clinical research, Research ethics, Medical regulatory affairs, Biostatistics, Epidemiology, Research methods, Medical terminology, Pharmacology, Data management, Physiology, Project management, General biology, Scientific writing]
- name: Occupational Health and Safety Specialist
  aliases: [safety specialist, ehs specialist, industrial hygienist, safety manager, ehs manager, safety coordinator, environmental health and safety specialist, health and safety specialist, hse manager, safety officer]
  description: Finds workplace hazards and sets up programs to control them.
  soc: ["19-5011"]
  cip: ["51.2206", "15.0701", "15.0703"]
  study_fields: [Occupational Safety and Health, Safety Management, Environmental Health]
  education: bachelor
  interests: ICR
  keywords: [safety, osha, workplace, hazards]
  core: [Occupational safety, Industrial hygiene, Safety management systems, OSHA regulations, Human factors engineering, Accident investigation, Hazardous materials handling, Fire prevention, Construction safety, System safety, Toxicology, Environmental compliance, Safety training, General chemistry, Statistics, General physics]
- name: Safety Technician
  aliases: [occupational health and safety technician, ehs technician, industrial hygiene technician, health and safety technician, hse technician]
  description: Inspects workplaces and measures noise, dust and chemical exposure.
  soc: ["19-5012"]
  cip: ["15.0701", "15.0703"]
  study_fields: [Occupational Safety and Health, Safety Technology]
  education: associate
  interests: CRI
  keywords: [safety, osha, inspections]
  core: [OSHA regulations, Occupational safety, Safety inspection, Industrial hygiene, Hazardous materials handling, Accident investigation, Construction safety, Fire prevention, Safety training, Environmental monitoring, General chemistry, Technical mathematics]
- name: Social Science Research Assistant
  aliases: [social research assistant, policy research assistant, survey research assistant]
  description: Collects, codes and analyzes data for studies of people and society.
  soc: ["19-4061"]
  cip: ["45.0102", "45.0101", "45.1101", "42.0101"]
  study_fields: [Social Science, Sociology, Psychology]
  education: bachelor
  interests: CIS
  keywords: [research, surveys, people, data]
  core: [Research methods, Statistics, Survey research, Qualitative research, Statistical computing, Regression analysis, Research ethics, Program evaluation, Data visualization, Sociology, Psychology, Scientific writing]
